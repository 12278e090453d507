package dev.arbitro.assignment.wild.referee;

import dev.arbitro.spi.Event;

/** What the referee sees. Nearly every event touches all of its state, so it has a single part. */
final class Events {
    private enum Part {
        ALL
    }

    private Events() {}

    static Event changing(String description) {
        return Event.of(description).changing(Part.ALL);
    }

    /** For an event whose order among its like makes no difference. */
    static Event commuting(String description) {
        return Event.of(description).reading(Part.ALL);
    }
}
