package dev.arbitro.benchmark.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * What a command took, from its launch to its end.
 *
 * @param processorSeconds includes the processes that it started
 */
public record Cost(double seconds, double processorSeconds) {
    /** Only a hang takes this long. */
    public static final Duration PATIENCE = Duration.ofMinutes(10);

    private static final double TICKS_A_SECOND = 100;
    private static final double SECONDS_BETWEEN_LOOKS = 0.05;

    /** The command must succeed. */
    public static Cost of(ProcessBuilder command) throws IOException, InterruptedException {
        return of(command, PATIENCE, process -> {});
    }

    /** The watcher looks at the process again and again while it runs. */
    public static Cost of(ProcessBuilder command, Duration patience, Consumer<ProcessHandle> watcher)
            throws IOException, InterruptedException {
        double before = processorSecondsOfChildren();
        try (Child child = new Child(command)) {
            while (!child.endsWithin(SECONDS_BETWEEN_LOOKS)) {
                if (child.seconds() > patience.toSeconds()) {
                    throw child.fault("It did not end");
                }
                watcher.accept(child.handle());
            }
            if (child.exitStatus().orElseThrow() != 0) {
                throw child.fault("It failed");
            }
            return new Cost(child.seconds(), processorSecondsOfChildren() - before);
        }
    }

    /** The command must last this long, and is then killed. */
    public static Cost ofRunningFor(double seconds, ProcessBuilder command) throws IOException, InterruptedException {
        double before = processorSecondsOfChildren();
        try (Child child = new Child(command)) {
            if (child.endsWithin(seconds)) {
                throw child.fault("It ended early");
            }
        }
        return new Cost(seconds, processorSecondsOfChildren() - before);
    }

    public static Cost medianOf(List<Cost> costs) {
        return new Cost(
                Median.of(costs.stream().map(Cost::seconds).toList()),
                Median.of(costs.stream().map(Cost::processorSeconds).toList()));
    }

    public Cost plus(Cost other) {
        return new Cost(seconds + other.seconds, processorSeconds + other.processorSeconds);
    }

    public Cost sharedAmong(int count) {
        return new Cost(seconds / count, processorSeconds / count);
    }

    /** Fields 16 and 17 count all descendants that have ended. */
    private static double processorSecondsOfChildren() throws IOException {
        String[] fields = Files.readString(Path.of("/proc/self/stat")).split(" ", -1);
        return (Long.parseLong(fields[15]) + Long.parseLong(fields[16])) / TICKS_A_SECOND;
    }
}
