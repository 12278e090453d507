package dev.arbitro.assignment.wild.referee;

import static java.util.Objects.requireNonNull;

import dev.arbitro.spi.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ends a play at the first breach of a rule, and tells the calls that led there. */
final class Violations {
    private static final int CALLS_SHOWN = 20;

    private final Stage stage;
    private final List<String> story = new ArrayList<>();
    private boolean recovering;

    Violations(Stage stage) {
        this.stage = stage;
    }

    void record(String line) {
        story.add(line);
    }

    /** From a failed read until the loader has been found in order, any breach is one of recovery. */
    void setRecovering(boolean isRecovering) {
        recovering = isRecovering;
    }

    void fail(String message, Topic topic) {
        Topic blamed = recovering ? Topic.RECOVERY : topic;
        stage.violation(blamed.rule(), message + "\n" + calls(), blamed.help());
        stage.abandon();
    }

    void keptWaiting(String message) {
        stage.keptWaiting(Topic.INDEPENDENCE.rule(), message + "\n" + calls(), Topic.INDEPENDENCE.help());
        stage.abandon();
    }

    /** Passes on what the submission has returned, unless it is null. */
    <T> T given(@Nullable T answer, String source) {
        if (answer == null) {
            fail(source + " is null. The contract has no nulls.", Topic.ROOMS);
        }
        return requireNonNull(answer);
    }

    private String calls() {
        if (story.isEmpty()) {
            return "No call but boot was made.";
        }
        int first = Math.max(0, story.size() - CALLS_SHOWN);
        return IntStream.range(first, story.size())
                .mapToObj(index -> "  " + (index + 1) + ". " + story.get(index))
                .collect(Collectors.joining("\n", first > 0 ? "The last calls:\n" : "The calls after boot:\n", ""));
    }
}
