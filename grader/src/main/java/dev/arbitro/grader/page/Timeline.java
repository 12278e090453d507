package dev.arbitro.grader.page;

import dev.arbitro.host.report.Plain;
import dev.arbitro.host.report.SourceLine;
import dev.arbitro.host.result.Trace;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A trace as a lane for each thread, and how everything stands after each step. */
public record Timeline(List<Chip> lanes, List<Moment> moments) {
    /** A thread's name and its colour, which is the same all over a page. */
    public record Chip(String thread, int colour) {}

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
     * A thread after a step, or in a crowd all that are alike.
     *
     * @param place the line of what they do next
     * @param awaits what they are blocked in, if that is known
     */
    public record Group(
            List<Chip> members, Activity activity, @Nullable SourceLine place, String awaits) {
        public String label() {
            return members.size() == 1 ? names() : members.size() + " threads";
        }

        public String names() {
            return Plain.line(members.stream().map(Chip::thread).collect(Collectors.joining(", ")));
        }

        public String style() {
            return members.size() == 1 ? "lane-" + members.get(0).colour() : "lane-many";
        }
    }

    /** A lock, a semaphore or a variable after a step. */
    public record Gauge(String name, String state, boolean justChanged) {}

    /**
     * One step, and how everything stands after it.
     *
     * @param folded how many steps are left out just before it
     * @param next where its thread is afterwards
     * @param preempts whether the thread before it could have gone on, which is where a schedule makes its choice
     * @param activities one for each lane
     */
    public record Moment(
            long number,
            long folded,
            int lane,
            Trace.Step step,
            @Nullable SourceLine place,
            @Nullable SourceLine next,
            boolean preempts,
            List<Activity> activities,
            List<Group> threads,
            List<Gauge> gauges,
            String board) {

        /** The line to show: the step's own or, for a step of the game's, the one at which its thread arrives. */
        public @Nullable SourceLine focus() {
            return place != null ? place : next;
        }
    }

    Stream<SourceLine> places() {
        return moments.stream()
                .flatMap(moment -> Stream.concat(
                        Stream.ofNullable(moment.place()),
                        moment.threads().stream().flatMap(group -> Stream.ofNullable(group.place()))));
    }
}
