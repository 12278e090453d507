package dev.arbitro.engine.model;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Actors;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Frames;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Problem;
import java.util.Optional;

/** The end of a whole program, for programs that may end it. */
public final class Exit {
    private Exit() {}

    @Redirects(System.class)
    public static void exit(int status) {
        Execution run = Execution.current();
        run.await(Operation.local("System.exit(" + status + ")").global());
        throw problemOf(run.me().name(), status).map(run::fail).orElseGet(run::end);
    }

    /** Any status but zero is how a program says that it has failed. */
    public static Optional<Problem> problemOf(String thread, int status) {
        String message = thread + " exits with status " + status + Frames.at(Frames.here()) + ".";
        return status == 0 ? Optional.empty() : Optional.of(Problem.error(Problem.Kind.VIOLATION, message, null));
    }

    @Redirects(value = Runtime.class, name = "exit", receiver = true)
    public static void exitRuntime(Runtime runtime, int status) {
        exit(status);
    }

    @Redirects(value = Runtime.class, receiver = true)
    public static void halt(Runtime runtime, int status) {
        exit(status);
    }

    /** Waits, as a JVM does before it ends, for every thread that is not a daemon. */
    public static void awaitOtherThreads() {
        Execution run = Execution.current();
        Actors all = run.threads().all();
        for (int id = 1; id < all.size(); id++) {
            if (!all.get(id).isDaemon()) {
                join(all.get(id));
            }
        }
        if (all.stream().skip(1).anyMatch(actor -> !actor.isFinished())) {
            // A daemon may take more steps before the end.
            run.await(Operation.local("ends the program").global().hidden());
            awaitStartedByDaemons(all);
        }
    }

    /** A join that is no part of the program, and so never shows in a trace or a deadlock. */
    public static void join(Actor other) {
        Execution.current()
                .await(Operation.read(other.lifeline(), "waits for {}").needs(1).hidden());
    }

    private static void awaitStartedByDaemons(Actors all) {
        if (all.stream().skip(1).anyMatch(actor -> !actor.isFinished() && !actor.isDaemon())) {
            awaitOtherThreads();
        }
    }
}
