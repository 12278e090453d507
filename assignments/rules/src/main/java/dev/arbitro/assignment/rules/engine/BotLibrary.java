package dev.arbitro.assignment.rules.engine;

import static java.util.Objects.requireNonNull;

import alice.tuprolog.Int;
import alice.tuprolog.Library;
import alice.tuprolog.Term;
import dev.arbitro.api.rules.Behaviour;
import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.Direction;
import dev.arbitro.api.rules.GameRules;
import dev.arbitro.api.rules.Keyword;
import dev.arbitro.api.rules.Side;
import dev.arbitro.assignment.rules.language.Words;
import dev.arbitro.assignment.rules.prolog.Terms;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** What the bots need and Prolog cannot give them: seeded chance, and distances that are worked out only once. */
public final class BotLibrary extends Library {
    private static final int UNREACHABLE = 999;

    private record Origin(Side side, int key) {}

    private final GameRules game;
    private final Map<Origin, Map<Integer, Integer>> distances = new HashMap<>();
    private Random chance = new Random(0);

    BotLibrary(GameRules game) {
        this.game = game;
    }

    void drawFrom(Random source) {
        chance = source;
    }

    /** A number from 1 to the most. */
    public boolean random_2(Term most, Term number) {
        return unify(number, Int.of(1 + chance.nextInt(Terms.integer(most))));
    }

    public boolean shuffle_2(Term list, Term shuffled) {
        List<Term> items = Terms.items(list).orElseThrow();
        Collections.shuffle(items, chance);
        return unify(shuffled, Terms.list(items));
    }

    /** The fewest steps to one of the targets, round the cells whose keyword blocks or kills the side. */
    public boolean nearest_4(Term sideWord, Term from, Term targets, Term steps) {
        Optional<Side> side = sideWord.isAtom() ? Words.side(Terms.name(sideWord)) : Optional.empty();
        if (side.isEmpty()) {
            return false;
        }
        int key = Terms.integer(from);
        Map<Integer, Integer> reach = game.board().containsKey(CellKeys.cell(key))
                ? distances.computeIfAbsent(new Origin(side.get(), key), this::spread)
                : Map.of();
        int least = UNREACHABLE;
        for (Term target : Terms.items(targets).orElseThrow()) {
            least = Math.min(least, reach.getOrDefault(Terms.integer(target), UNREACHABLE));
        }
        return unify(steps, Int.of(least));
    }

    private Map<Integer, Integer> spread(Origin origin) {
        Keyword deadly = origin.side() == Side.ATTACKERS ? Keyword.KILL_ATTACKER : Keyword.KILL_DEFENDER;
        Set<Behaviour> closed = Set.of(Keyword.BLOCK, Keyword.KILL, deadly);
        Map<Integer, Integer> reach = new HashMap<>(Map.of(origin.key(), 0));
        Deque<Cell> frontier = new ArrayDeque<>(List.of(CellKeys.cell(origin.key())));
        while (!frontier.isEmpty()) {
            Cell cell = frontier.remove();
            int further = requireNonNull(reach.get(CellKeys.of(cell))) + 1;
            for (Direction direction : Direction.values()) {
                Cell next = cell.towards(direction);
                boolean open = game.terrainAt(next)
                        .filter(terrain -> !closed.contains(terrain))
                        .isPresent();
                if (open && reach.putIfAbsent(CellKeys.of(next), further) == null) {
                    frontier.add(next);
                }
            }
        }
        return reach;
    }
}
