package dev.arbitro.testkit;

import dev.arbitro.host.stage.TestStage;
import dev.arbitro.spi.Stage;
import java.time.Duration;

/** A thread that a test has {@link Concurrency#start started}. The test may end while it still waits. */
public final class Actor {
    /** What a thread that polls or sleeps is given to end. No real time passes under the scheduler. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final String name;
    private final Stage.Cast cast;

    Actor(String name, Stage.Cast cast) {
        this.name = name;
        this.cast = cast;
    }

    /** Waits until no thread can go on. Returns true if this one is then blocked, and false if it has ended. */
    public boolean awaitBlocked() {
        return cast.awaitBlocked();
    }

    /** Waits until the thread is blocked, and fails if it ends instead. Returns this actor. */
    public Actor assertBlocked() {
        if (!awaitBlocked()) {
            throw new AssertionError(name + " should be blocked, but it has come to its end.");
        }
        return this;
    }

    /** Waits until the thread has ended, and fails if it is blocked instead. */
    public void assertNotBlocked() {
        if (staysBlocked()) {
            throw new AssertionError(name + " should come to its end, but it is blocked.");
        }
        join();
    }

    /** Returns this actor. */
    public Actor interrupt() {
        cast.interrupt();
        return this;
    }

    /** Waits until the thread has ended. If it never can, the test fails with a deadlock. */
    public void join() {
        cast.join();
    }

    boolean staysBlocked() {
        if (!awaitBlocked()) {
            return false;
        }
        TestStage.current().sleep(PATIENCE);
        return awaitBlocked();
    }
}
