package dev.arbitro.engine.scheduler;

import java.util.Locale;

/** Words the problem of a run that has hit one of its {@link Limits}. */
final class Overrun {
    private Overrun() {}

    static Problem ofSteps(Execution run) {
        return endless(run, run.setup().limits().steps(), "steps");
    }

    static Problem ofWork(Execution run) {
        return endless(run, run.setup().limits().work(), "calls and loop iterations");
    }

    static Problem ofThreads(Execution run) {
        String message = String.format(
                Locale.ROOT,
                "More than %,d threads are alive at once. %s starts another%s.",
                run.setup().limits().threads(),
                run.me().name(),
                Frames.at(Frames.here()));
        return Problem.error(Problem.Kind.LIMIT, message, "Which threads never end?");
    }

    private static Problem endless(Execution run, long limit, String unit) {
        String message = String.format(
                Locale.ROOT,
                "The run has not ended after %,d %s. %s is still going%s.",
                limit * run.threads().shares(),
                unit,
                run.me().name(),
                Frames.at(Frames.here()));
        return Problem.error(
                Problem.Kind.LIMIT, message, "What was meant to end this loop? Do threads keep waking each other?");
    }
}
