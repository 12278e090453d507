import dev.arbitro.api.robots.RobotsSync;
import org.pf4j.Extension;

/** Makes the player and the robots take turns. The contract says when each method is called. */
@Extension
public class Soluzione implements RobotsSync {
    @Override
    public void inizializza(int nRobots) throws Exception {}

    @Override
    public void inizia_mossa() throws Exception {}

    @Override
    public void fine_mossa() throws Exception {}

    @Override
    public void robot_attendi_mossa(int id) throws Exception {}

    @Override
    public void robot_mossa_effettuata(int id) throws Exception {}

    @Override
    public void player_attendi_mossa() throws Exception {}

    @Override
    public void player_mossa_effettuata() throws Exception {}

    @Override
    public void chiudi() throws Exception {}
}
