package dev.arbitro.engine.scheduler;

/** Unwinds the threads of a run that is over. Rewritten handlers rethrow it, so the program cannot survive it. */
public final class Abort extends Error {
    @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace, and is thrown in every run.
    private static final Abort INSTANCE = new Abort();

    private Abort() {
        super(null, null, false, false);
    }

    static Abort signal() {
        return INSTANCE;
    }
}
