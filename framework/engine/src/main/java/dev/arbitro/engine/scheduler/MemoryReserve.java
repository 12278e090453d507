package dev.arbitro.engine.scheduler;

import org.jspecify.annotations.Nullable;

/** Heap that is set aside, so that a program which has used all the rest can still be reported. */
final class MemoryReserve {
    private static final int BYTES = 8 << 20;

    private static byte @Nullable [] reserve;

    private MemoryReserve() {}

    static void setAside() {
        if (reserve == null && Runtime.getRuntime().freeMemory() > 4L * BYTES) {
            reserve = new byte[BYTES];
        }
    }

    static void release() {
        reserve = null;
    }
}
