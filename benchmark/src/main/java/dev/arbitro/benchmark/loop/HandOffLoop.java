package dev.arbitro.benchmark.loop;

import dev.arbitro.benchmark.game.Tally;
import java.util.Arrays;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;

/** The limit for a scheduler on virtual threads: fresh ones that only pass the turn round a ring. */
public final class HandOffLoop {
    private static final int THREADS = 4;
    private static final int HAND_OFFS = 50;
    private static final int BATCH = 250;

    private final Thread conductor = Thread.currentThread();
    private final Thread[] ring = new Thread[THREADS];
    private volatile int turn = -1;

    private HandOffLoop() {}

    public static void main(String[] arguments) throws InterruptedException, ReflectiveOperationException {
        // The project is built for Java 17.
        ThreadFactory factory = (ThreadFactory) Class.forName("java.lang.Thread$Builder")
                .getMethod("factory")
                .invoke(Thread.class.getMethod("ofVirtual").invoke(null));
        Thread conductor = factory.newThread(() -> conduct(factory));
        conductor.start();
        conductor.join();
    }

    private static void conduct(ThreadFactory factory) {
        while (true) {
            for (int schedule = 0; schedule < BATCH; schedule++) {
                new HandOffLoop().runOnce(factory);
            }
            Tally.add(BATCH);
        }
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
