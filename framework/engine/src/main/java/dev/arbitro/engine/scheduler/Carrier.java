package dev.arbitro.engine.scheduler;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;

/** A real thread that runs one of the program's threads at a time, and sleeps unless it has the turn. */
final class Carrier {
    private final Thread thread;
    private volatile boolean turn;
    private Runnable job = () -> {};

    /** Lets the calling thread take part in hand-offs. */
    Carrier() {
        thread = Thread.currentThread();
    }

    Carrier(ThreadFactory factory) {
        thread = factory.newThread(this::serve);
        thread.start();
    }

    void assign(Runnable next) {
        job = next;
    }

    void resume() {
        turn = true;
        LockSupport.unpark(thread);
    }

    void suspend() {
        while (!turn) {
            LockSupport.park();
        }
        turn = false;
    }

    Thread thread() {
        return thread;
    }

    private void serve() {
        while (true) {
            suspend();
            job.run();
        }
    }
}
