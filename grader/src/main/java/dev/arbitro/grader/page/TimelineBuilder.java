package dev.arbitro.grader.page;

import static java.util.Objects.requireNonNullElse;

import dev.arbitro.grader.page.Timeline.Activity;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.report.SourceLine;
import dev.arbitro.host.result.Trace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Goes through a trace, and adds up the changes that its steps record. */
final class TimelineBuilder {
    /** With more threads than this, only those that take a step get a lane, and those that are alike share a row. */
    private static final int CROWD = 12;

    private record Stand(Activity activity, @Nullable SourceLine place, String awaits) {
        static final Stand UNKNOWN = new Stand(Activity.UNBORN, null, "");
    }

    private final Trace trace;
    private final Palette palette;
    private final boolean isCrowd;
    private final List<String> lanes;
    private final Map<String, Stand> stands;
    private final Map<String, String> states = new TreeMap<>();
    private List<String> board = List.of();

    private TimelineBuilder(Trace trace, Palette palette) {
        this.trace = trace;
        this.palette = palette;
        List<String> actors = trace.steps().stream().map(Trace.Step::thread).toList();
        List<String> all = Stream.concat(
                        trace.steps().stream()
                                .flatMap(step -> positionsOf(step).stream())
                                .flatMap(position -> position.threads().stream()),
                        actors.stream())
                .distinct()
                .toList();
        all.forEach(palette::rankOf);
        isCrowd = all.size() > CROWD;
        lanes = (isCrowd ? actors : all)
                .stream().distinct().sorted(palette.order()).toList();
        stands = new TreeMap<>(palette.order());
    }

    static Timeline build(Trace trace, Palette palette) {
        TimelineBuilder builder = new TimelineBuilder(OldTrace.renewed(trace), palette);
        List<Timeline.Moment> moments = new ArrayList<>();
        for (int index = 0; index < trace.steps().size(); index++) {
            moments.add(builder.take(index));
        }
        return new Timeline(builder.lanes.stream().map(palette::chipOf).toList(), moments);
    }

    private Timeline.Moment take(int index) {
        Trace.Step step = trace.steps().get(index);
        String actor = step.thread();
        String before = index == 0 || trace.foldedBefore(index) > 0
                ? actor
                : trace.steps().get(index - 1).thread();
        boolean preempts = !before.equals(actor) && standOf(before, actor).activity() == Activity.READY;

        positionsOf(step)
                .forEach(position -> position.threads().forEach(thread -> stands.put(thread, standOf(position))));
        Map<String, String> changes = requireNonNullElse(step.gauges(), Map.of());
        states.putAll(changes);
        states.values().removeIf(String::isEmpty);
        board = requireNonNullElse(step.board(), board);

        return new Timeline.Moment(
                trace.numberOf(index),
                trace.foldedBefore(index),
                lanes.indexOf(actor),
                step,
                SourceLine.of(step.file(), step.line()),
                standOf(actor, actor).place(),
                preempts,
                lanes.stream().map(thread -> standOf(thread, actor).activity()).toList(),
                groupsAfterAStepOf(actor),
                states.entrySet().stream()
                        .map(state -> new Timeline.Gauge(
                                state.getKey(), state.getValue(), changes.containsKey(state.getKey())))
                        .toList(),
                board.stream().map(Plain::line).collect(Collectors.joining("\n")));
    }

    private List<Timeline.Group> groupsAfterAStepOf(String actor) {
        Map<Object, Timeline.Group> groups = new LinkedHashMap<>();
        for (String thread : stands.keySet()) {
            Stand stand = standOf(thread, actor);
            groups.computeIfAbsent(
                            isCrowd ? stand : thread,
                            first -> new Timeline.Group(
                                    new ArrayList<>(), stand.activity(), stand.place(), stand.awaits()))
                    .members()
                    .add(palette.chipOf(thread));
        }
        return List.copyOf(groups.values());
    }

    private Stand standOf(String thread, String actor) {
        Stand stand = stands.getOrDefault(thread, Stand.UNKNOWN);
        return thread.equals(actor) && stand.activity() == Activity.READY
                ? new Stand(Activity.RUNNING, stand.place(), "")
                : stand;
    }

    private static Stand standOf(Trace.Position position) {
        Activity activity = switch (position.activity()) {
            case "blocked" -> Activity.BLOCKED;
            case "ended" -> Activity.ENDED;
            default -> Activity.READY;
        };
        return new Stand(
                activity, SourceLine.of(position.file(), position.line()), requireNonNullElse(position.awaits(), ""));
    }

    private static List<Trace.Position> positionsOf(Trace.Step step) {
        return requireNonNullElse(step.positions(), List.of());
    }
}
