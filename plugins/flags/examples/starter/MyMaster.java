import dev.arbitro.api.flags.Master;
import dev.arbitro.api.flags.Table;
import org.pf4j.Extension;

/** Starts the players, and runs one round after another. */
@Extension
public class MyMaster implements Master {
    @Override
    public void play(Table table) throws Exception {}
}
