import dev.arbitro.api.rules.Bot;
import dev.arbitro.api.rules.Direction;
import dev.arbitro.api.rules.Situation;
import java.util.List;
import org.pf4j.Extension;

@Extension
public class MyBot implements Bot {
    @Override
    public List<Direction> move(Situation situation) {
        throw new UnsupportedOperationException("Find the legal paths first, and then the best of them.");
    }
}
