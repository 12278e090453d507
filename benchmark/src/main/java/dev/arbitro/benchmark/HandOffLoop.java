package dev.arbitro.benchmark;

import dev.arbitro.engine.scheduler.Carriers;
import java.util.Arrays;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;

/** The limit for any scheduler that runs one thread at a time: fresh threads that only pass the turn round a ring. */
final class HandOffLoop {
    static final int THREADS = 4;
    static final int HAND_OFFS = 50;

    private final Thread conductor = Thread.currentThread();
    private final Thread[] ring = new Thread[THREADS];
    private volatile int turn = -1;

    private HandOffLoop() {}

    /** Runs this many schedules, and returns that number. */
    static int run(int schedules) {
        return Carriers.conduct(() -> {
            for (int schedule = 0; schedule < schedules; schedule++) {
                new HandOffLoop().runOnce(Carriers.preferred().factory());
            }
            return schedules;
        });
    }

    private void runOnce(ThreadFactory factory) {
        Arrays.setAll(ring, seat -> factory.newThread(() -> play(seat)));
        for (Thread thread : ring) {
            thread.start();
        }
        passTo(0);
        awaitTurn(HAND_OFFS);
    }

    private void play(int seat) {
        for (int mine = seat; mine < HAND_OFFS; mine += THREADS) {
            awaitTurn(mine);
            passTo(mine + 1);
        }
    }

    private void passTo(int next) {
        turn = next;
        LockSupport.unpark(next == HAND_OFFS ? conductor : ring[next % THREADS]);
    }

    private void awaitTurn(int awaited) {
        while (turn != awaited) {
            LockSupport.park();
        }
    }
}
