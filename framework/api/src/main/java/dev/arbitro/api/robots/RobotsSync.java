package dev.arbitro.api.robots;

import org.pf4j.ExtensionPoint;

/**
 * The synchronisation of a multithreaded game of robots. The host owns the board and the threads, and calls these
 * methods in this order:
 *
 * <pre>{@code
 * player:                         robot id:
 *   player_attendi_mossa()          robot_attendi_mossa(id)
 *   inizia_mossa()                  inizia_mossa()
 *   ...moves on the board...        ...moves on the board...
 *   fine_mossa()                    fine_mossa()
 *   player_mossa_effettuata()       robot_mossa_effettuata(id)
 * }</pre>
 *
 * <p>The player moves first. Each of its moves is followed by one move of every robot, and only then by its next. A
 * robot that has crashed skips {@code inizia_mossa} and {@code fine_mossa}. A player who is caught stops after {@code
 * fine_mossa}.
 */
public interface RobotsSync extends ExtensionPoint {
    /** Is called once on a new instance, before any thread starts. */
    void inizializza(int nRobots) throws Exception;

    /** Returns when the calling thread may use the board alone. */
    void inizia_mossa() throws Exception;

    /** The calling thread has finished with the board. */
    void fine_mossa() throws Exception;

    /** Returns when the player has made a move that robot {@code id}, from 0 to nRobots - 1, has not yet answered. */
    void robot_attendi_mossa(int id) throws Exception;

    /** Robot {@code id} has made its move of this turn. */
    void robot_mossa_effettuata(int id) throws Exception;

    /** Returns when every robot has answered the player's last move, and at once before its first. */
    void player_attendi_mossa() throws Exception;

    /** The player has moved, so the robots may. */
    void player_mossa_effettuata() throws Exception;

    /** Only in {@code robots-extra}: robot {@code id} has crashed, calls {@link #robot_mossa_effettuata}, and ends. */
    default void robot_termina(int id) throws Exception {}

    /** Is called once, when the game is over and every robot is waiting or gone. */
    void chiudi() throws Exception;
}
