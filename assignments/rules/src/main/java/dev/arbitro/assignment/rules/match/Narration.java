package dev.arbitro.assignment.rules.match;

import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.Keyword;
import dev.arbitro.api.rules.Player;
import dev.arbitro.assignment.rules.engine.State;
import dev.arbitro.assignment.rules.language.PathCompiler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Tells a match in words, by comparing the states before and after each turn. */
public final class Narration {
    private Narration() {}

    public static String of(Match.Turn turn) {
        State before = turn.before();
        State after = turn.after();
        State.Standing mover = before.mover();
        String opening = before.turn() + ". " + mover.player().name();
        List<Cell> trail = after.trail();
        if (trail.isEmpty()) {
            return opening + " cannot move.";
        }
        Cell end = trail.get(trail.size() - 1);
        List<String> events = new ArrayList<>(List.of("goes " + PathCompiler.write(turn.path()) + " to " + end));
        Map<Player, String> survivors =
                after.players().stream().collect(Collectors.toMap(State.Standing::player, State.Standing::info));
        before.players().stream()
                .skip(1)
                .filter(other -> !survivors.containsKey(other.player()))
                .forEach(other -> events.add("eliminates " + other.player().name()));
        if (after.counted().size() > before.counted().size()) {
            events.add("reaches an objective");
        }
        if (after.entities().size() < before.entities().size()) {
            events.add("removes " + before.entities().get(end));
        }
        String info = survivors.get(mover.player());
        if (info == null) {
            events.add("is eliminated");
        } else if (!info.equals(mover.info())) {
            boolean isHealth = before.game().team(mover.player().side()).info() == Keyword.HEALTH;
            events.add("now has " + (isHealth ? "health " : "") + info);
        }
        return opening + " " + String.join(", ", events) + ".";
    }

    public static String of(Outcome outcome, int turns) {
        String when = " after " + turns + (turns == 1 ? " turn." : " turns.");
        return switch (outcome) {
            case ATTACKERS_WIN -> "The attackers win" + when;
            case DEFENDERS_WIN -> "The defenders win" + when;
            case DRAW -> "It is a draw" + when;
        };
    }
}
