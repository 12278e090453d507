package dev.arbitro.benchmark.assignment;

import dev.arbitro.assignment.rules.engine.Engine;
import dev.arbitro.assignment.rules.engine.IllegalMove;
import dev.arbitro.assignment.rules.engine.State;
import dev.arbitro.assignment.rules.match.BundledGames;
import dev.arbitro.assignment.rules.match.Match;
import dev.arbitro.assignment.rules.match.Seat;
import dev.arbitro.assignment.rules.prolog.PrologFault;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Times a move of the heuristic bot of {@code rules} at each depth, beside a move of the random bot. */
public final class BotMoves {
    private static final int POSITIONS = 40;
    private static final int TURNS_OF_A_MATCH = 10;
    private static final int DEEPEST = 3;
    private static final int RANDOM = 0;

    private record Position(State state, int steps) {}

    private BotMoves() {}

    public static void main(String[] arguments) throws PrologFault, IllegalMove {
        System.out.printf(
                "rules: milliseconds for a move (mean of %d positions), and times a random move%n", POSITIONS);
        for (String game : List.of("duel", "fortress")) {
            Engine engine = new Engine(BundledGames.game(game));
            List<Position> positions = positions(engine);
            // The first round warms up.
            millis(engine, positions);
            double[] millis = millis(engine, positions);
            for (int depth = RANDOM; depth <= DEEPEST; depth++) {
                String bot = depth == RANDOM ? "random" : "heuristic, depth " + depth;
                System.out.printf("%9.2f %7.0f  %s: %s%n", millis[depth], millis[depth] / millis[RANDOM], game, bot);
            }
        }
    }

    private static List<Position> positions(Engine engine) throws PrologFault, IllegalMove {
        List<Position> positions = new ArrayList<>();
        for (int seed = 0; positions.size() < POSITIONS; seed++) {
            Match match = new Match(engine, seed, TURNS_OF_A_MATCH);
            while (match.outcome().isEmpty() && positions.size() < POSITIONS) {
                positions.add(new Position(match.state(), match.steps()));
                match.take(Seat.RANDOM);
            }
        }
        return positions;
    }

    /** The bots take turns at each position, so that a change in the machine's speed touches all alike. */
    private static double[] millis(Engine engine, List<Position> positions) throws PrologFault {
        double[] millis = new double[DEEPEST + 1];
        Random chance = new Random(0);
        for (Position position : positions) {
            for (int depth = RANDOM; depth <= DEEPEST; depth++) {
                long start = System.nanoTime();
                if (depth == RANDOM) {
                    engine.randomMove(position.state(), position.steps(), chance);
                } else {
                    engine.heuristicMove(position.state(), position.steps(), depth, chance);
                }
                millis[depth] += (System.nanoTime() - start) / 1e6 / positions.size();
            }
        }
        return millis;
    }
}
