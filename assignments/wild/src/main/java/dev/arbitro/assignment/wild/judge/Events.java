package dev.arbitro.assignment.wild.judge;

import dev.arbitro.spi.Event;
import dev.arbitro.spi.Stage;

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

    static void judge(Stage stage, Event event, Runnable judgement) {
        stage.witness(event, () -> {
            judgement.run();
            return true;
        });
    }
}
