package dev.arbitro.engine.harness;

import dev.arbitro.engine.loop.SpinCandidates;
import dev.arbitro.engine.run.Limits;
import dev.arbitro.engine.run.RunResult;
import dev.arbitro.engine.scheduler.Abort;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.scheduler.ThreadList;
import dev.arbitro.engine.scheduler.VirtualClock;
import java.util.List;
import java.util.function.Function;

/** The powers of a run's first thread, which starts the others. None of its waits shows in a trace. */
public final class Harness {
    private final Execution run;

    /** For a test, which is given the same powers. */
    public Harness(Execution run) {
        this.run = run;
    }

    /** The body of the first thread. */
    @FunctionalInterface
    public interface Body {
        void drive(Harness harness) throws Throwable;
    }

    /** A subject whose runs last until the body returns. */
    public static Subject subject(Limits limits, Function<Execution, VirtualClock> timing, Body body) {
        return new Subject(limits, timing, () -> {
            body.drive(new Harness(Execution.current()));
            SpinCandidates.current().reportRemaining();
            Execution.current().result().markComplete();
        });
    }

    public void join(ScheduledThread other) {
        run.await(Operation.read(other.asResource(), "waits for {}").needs(1).hidden());
    }

    /** Waits, as a JVM does before it ends, for every thread of the program that is not a daemon. */
    public void joinAll() {
        ThreadList threads = run.threads().ofProgram();
        do {
            for (int i = 0; i < threads.size(); i++) {
                if (!threads.get(i).isDaemon()) {
                    join(threads.get(i));
                }
            }
            if (threads.stream().anyMatch(thread -> !thread.isFinished())) {
                // A daemon may take more steps before the end, and start a thread that is none.
                run.await(Operation.local("ends the program").global().hidden());
            }
        } while (threads.stream().anyMatch(thread -> !thread.isFinished() && !thread.isDaemon()));
    }

    /** Waits until no other thread can go on. */
    public void awaitQuiet() {
        run.await(Operation.local("waits for the other threads")
                .as(Purpose.QUIET)
                .untilWoken()
                .hidden());
    }

    /** The same. Later problems count only if they stop the harness. */
    public void endJudging() {
        awaitQuiet();
        run.threads().acquireFromAll();
        run.result().endJudging();
    }

    /**
     * Lets the limits count from here. A run that has cost more than the allowance ends, and what it has shown so far
     * counts as a whole one.
     */
    public void checkpoint(long allowance) {
        run.usage().checkpoint();
        if (run.usage().costWithContention() > allowance) {
            run.result().endJudging();
            throw run.end(RunResult.Ending.EARLY);
        }
    }

    /** Ends the run as failed, for a problem that is reported already. Throw the result. */
    public Abort abandon() {
        return run.end(RunResult.Ending.FAILED);
    }

    /** The part of an input that this run uses. Shrinking leaves items out. */
    public <T> List<T> select(List<T> input) {
        run.result().setInputSize(input.size());
        return run.setup().selection().indicesAmong(input.size()).stream()
                .map(input::get)
                .toList();
    }
}
