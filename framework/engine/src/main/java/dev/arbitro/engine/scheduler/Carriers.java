package dev.arbitro.engine.scheduler;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;

/** The pool of real threads. Starting one costs more than a whole schedule, so they are kept for the JVM's life. */
public final class Carriers {
    private static final long STACK_BYTES = 16L << 20;

    /** From this version on, a virtual thread that parks inside {@code synchronized} frees its carrier. */
    private static final int FIRST_JDK_WITHOUT_PINNING = 24;

    private static final Carriers PLATFORM = new Carriers(Carriers::platformThread, false);
    private static Carriers preferred = virtual();

    private final ThreadFactory factory;
    private final boolean pins;
    private final Deque<Carrier> idle = new ArrayDeque<>();

    private Carriers(ThreadFactory factory, boolean pins) {
        this.factory = factory;
        this.pins = pins;
    }

    /** Virtual threads where the JDK has them: their hand-off never goes through the operating system. */
    public static Carriers preferred() {
        return preferred;
    }

    /** Runs a search on a thread of the preferred sort, so that starting each run is a cheap hand-off too. */
    public static <T> T conduct(Supplier<T> search) {
        FutureTask<T> task = new FutureTask<>(search::get);
        preferred.factory.newThread(task).start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted during a search", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Pinned) {
                preferred = PLATFORM;
                return conduct(search);
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    public ThreadFactory factory() {
        return factory;
    }

    boolean pins() {
        return pins;
    }

    Carrier take() {
        Carrier carrier = idle.pollLast();
        return carrier != null ? carrier : new Carrier(factory);
    }

    void giveBack(Carrier carrier) {
        idle.addLast(carrier);
    }

    private static Thread platformThread(Runnable body) {
        Thread thread = new Thread(null, body, "carrier", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** By reflection, because the engine is built for Java 17. */
    private static Carriers virtual() {
        int jdk = Runtime.version().feature();
        if (jdk < 21) {
            return PLATFORM;
        }
        try {
            Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
            Object factory = Class.forName("java.lang.Thread$Builder")
                    .getMethod("factory")
                    .invoke(builder);
            return new Carriers((ThreadFactory) factory, jdk < FIRST_JDK_WITHOUT_PINNING);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("JDK " + jdk + " has no virtual threads", e);
        }
    }

    /** A hand-off would have frozen a virtual thread's carrier. The search starts again on platform threads. */
    static final class Pinned extends RuntimeException {}
}
