package dev.arbitro.grader.page;

import dev.arbitro.host.result.Trace;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A trace as a lane for each thread, and how everything stands after each step.
 *
 * @param threads the lanes, in the order of their first steps
 */
public record Timeline(List<String> threads, long omitted, List<Moment> moments) {
    /** A line of the student's code. */
    public record Place(String file, int line) {
        static @Nullable Place of(@Nullable String file, @Nullable Integer line) {
            return file == null || line == null ? null : new Place(file, line);
        }

        @Override
        public String toString() {
            return file + ":" + line;
        }
    }

    /** What a thread is doing. The names are the style sheet's. */
    public enum Activity {
        UNBORN,
        RUNNING,
        READY,
        BLOCKED,
        ENDED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One thread after a step.
     *
     * @param place where it waits, or else the line of its last step
     * @param awaits what it is blocked on, if that is known
     */
    public record Lane(Activity activity, @Nullable Place place, String awaits) {}

    /** A lock, a semaphore or a variable after a step. */
    public record Gauge(String name, String state, boolean justUsed) {}

    /**
     * One step, and how everything stands after it.
     *
     * @param preempts whether the thread before it could have gone on, which is where a schedule makes its choice
     */
    public record Moment(
            long number,
            int lane,
            Trace.Step step,
            @Nullable Place place,
            boolean preempts,
            List<Lane> lanes,
            List<Gauge> gauges,
            String board) {}

    static Timeline of(Trace trace) {
        return new TimelineBuilder(trace).build();
    }

    Stream<Place> places() {
        return moments.stream()
                .flatMap(moment -> moment.lanes().stream())
                .map(Lane::place)
                .filter(Objects::nonNull);
    }
}
