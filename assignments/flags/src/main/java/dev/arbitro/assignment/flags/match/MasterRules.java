package dev.arbitro.assignment.flags.match;

import dev.arbitro.spi.Kind;
import dev.arbitro.spi.Rule;

/** What a master is judged by. One whose pawns never play keeps most rules for free, so all need {@code playing}. */
public final class MasterRules {
    static final Rule PLAYING = Rule.of("playing", 5);
    static final Rule PLACEMENT = of("placement", 10);
    static final Rule FLAGS = of("flags", 5);
    static final Rule ORDERS = of("orders", 10);
    static final Rule MOVES = of("moves", 10);
    static final Rule CAPTURES = of("captures", 15);
    static final Rule SCORES = of("scores", 10);
    static final Rule CLOCK = of("clock", 10);
    private static final Rule PROGRESS =
            of("progress", 15).brokenBy(Kind.DEADLOCK, Kind.EXCEPTION, Kind.RACE, Kind.LIMIT, Kind.VIOLATION);
    private static final Rule REAL_WAITING = of("real-waiting", 10).forbidding(Kind.BUSY_WAIT);

    private MasterRules() {}

    public static Rule[] all() {
        return new Rule[] {PLAYING, PLACEMENT, FLAGS, ORDERS, MOVES, CAPTURES, SCORES, CLOCK, PROGRESS, REAL_WAITING};
    }

    private static Rule of(String id, int weight) {
        return Rule.of(id, weight).onlyWith(PLAYING);
    }
}
