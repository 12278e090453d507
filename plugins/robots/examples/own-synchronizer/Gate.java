package edu.student.sync;

import java.util.concurrent.locks.AbstractQueuedSynchronizer;

/** Lets one thread through each time that it is opened. */
final class Gate extends AbstractQueuedSynchronizer {
    Gate(boolean open) {
        setState(open ? 1 : 0);
    }

    void pass() {
        acquire(1);
    }

    void open() {
        release(1);
    }

    @Override
    protected boolean tryAcquire(int unused) {
        return compareAndSetState(1, 0);
    }

    @Override
    protected boolean tryRelease(int unused) {
        setState(1);
        return true;
    }
}
