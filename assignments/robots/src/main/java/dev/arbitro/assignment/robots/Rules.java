package dev.arbitro.assignment.robots;

import dev.arbitro.spi.Kind;
import dev.arbitro.spi.Rule;

/** What is judged. Empty methods never deadlock and never spin, so those two rules count only where turns hold. */
final class Rules {
    static final Rule EXCLUSION = Rule.of("exclusion", 25);
    static final Rule TURNS = Rule.of("turns", 35);
    static final Rule PROGRESS = Rule.of("progress", 25)
            .brokenBy(Kind.DEADLOCK, Kind.EXCEPTION, Kind.RACE, Kind.LIMIT, Kind.VIOLATION)
            .onlyWith(TURNS);
    static final Rule REAL_WAITING =
            Rule.of("real-waiting", 15).forbidding(Kind.BUSY_WAIT).onlyWith(TURNS);

    private Rules() {}
}
