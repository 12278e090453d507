package dev.arbitro.benchmark.peers;

import dev.arbitro.benchmark.game.Tally;
import dev.arbitro.benchmark.measure.Child;
import dev.arbitro.benchmark.measure.Cost;
import java.io.IOException;

/** Watches the tally of a tool from outside. */
final class Games {
    private static final double SECONDS_BETWEEN_LOOKS = 0.01;

    /** The tally at a moment when it has just grown, so that a tool which tallies in batches is not short of one. */
    private record Reading(long games, double seconds) {}

    private Games() {}

    /** From launch. */
    static double secondsToFirst(ProcessBuilder tool) throws IOException, InterruptedException {
        try (Child child = new Child(tool)) {
            return readAfter(0, child).seconds();
        }
    }

    /** Games a second in a window. The warm-up before it begins with the first finished game. */
    static double rate(ProcessBuilder tool, double warmUp, double window) throws IOException, InterruptedException {
        try (Child child = new Child(tool)) {
            readAfter(0, child);
            Reading start = readAfter(warmUp, child);
            Reading end = readAfter(window, child);
            return (end.games() - start.games()) / (end.seconds() - start.seconds());
        }
    }

    /** Returns whether one more is tallied before the tool ends, or the time does. */
    static boolean finishesAnother(Child tool, double seconds) throws IOException, InterruptedException {
        double deadline = tool.seconds() + seconds;
        long before = Tally.in(tool.output());
        while (!tool.endsWithin(SECONDS_BETWEEN_LOOKS) && tool.seconds() < deadline) {
            if (Tally.in(tool.output()) > before) {
                return true;
            }
        }
        return false;
    }

    private static Reading readAfter(double seconds, Child tool) throws IOException, InterruptedException {
        if (tool.endsWithin(seconds) || !finishesAnother(tool, (double) Cost.PATIENCE.toSeconds())) {
            throw tool.fault("It stopped on a right answer");
        }
        double now = tool.seconds();
        return new Reading(Tally.in(tool.output()), now);
    }
}
