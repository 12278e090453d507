package dev.arbitro.assignment.rules.match;

import dev.arbitro.api.rules.Bot;
import dev.arbitro.api.rules.Direction;
import dev.arbitro.assignment.rules.engine.IllegalMove;
import dev.arbitro.assignment.rules.engine.State;
import dev.arbitro.assignment.rules.language.PathCompiler;
import dev.arbitro.assignment.rules.prolog.PrologFault;
import java.util.List;
import java.util.Objects;

/** Whoever chooses a player's moves. */
@FunctionalInterface
public interface Seat {
    Seat RANDOM = match -> match.engine().randomMove(match.state(), match.steps(), match.chance());

    /** Returns the state after the move of a player who has one. */
    State move(Match match) throws PrologFault, IllegalMove;

    /** Looks ahead for this many moves, its own included. */
    static Seat heuristic(int depth) {
        return match -> match.engine().heuristicMove(match.state(), match.steps(), depth, match.chance());
    }

    static Seat following(List<Direction> path) {
        return match -> {
            if (path.isEmpty() || path.size() > match.steps()) {
                throw new IllegalMove("it has " + path.size() + " steps, and this turn allows "
                        + (match.steps() == 1 ? "1" : "1 to " + match.steps()));
            }
            return match.engine().move(match.state(), path);
        };
    }

    /** A student's bot. The reason for an illegal move names the path. */
    static Seat of(Bot bot) {
        return match -> {
            List<Direction> path = bot.move(match.situation());
            if (path == null || path.stream().anyMatch(Objects::isNull)) {
                throw new IllegalMove("The path is null, or holds a null.");
            }
            try {
                return following(List.copyOf(path)).move(match);
            } catch (IllegalMove illegal) {
                String shown = PathCompiler.write(
                        path.stream().limit(match.steps() + 1L).toList());
                throw new IllegalMove("The path [" + shown + (path.size() > match.steps() + 1 ? ",..." : "")
                        + "] is illegal: " + illegal.getMessage() + ".");
            }
        };
    }
}
