package dev.arbitro.engine.model.container;

import dev.arbitro.engine.jdk.JdkMember;
import dev.arbitro.engine.jdk.JdkTable;
import java.lang.reflect.Modifier;
import java.util.concurrent.CompletableFuture;

/** How a class of the JDK deals with being shared. */
enum ThreadSafety {
    /** Immutable, or written by the program, or modelled elsewhere. */
    NONE,
    /** Not thread-safe. */
    UNSAFE,
    /** Atomic without a lock that the program could notice. */
    LOCK_FREE,
    /** Writers hold a lock while they call the program's code. Readers never wait. */
    WRITERS_LOCK,
    /** Everyone holds a lock. */
    ALL_LOCK,
    /** Everyone holds the object's monitor, which the program can hold too. */
    SYNCHRONIZED,
    /** A {@code CompletableFuture}. Completing one may complete any other, so they count as one object. */
    FUTURE;

    static ThreadSafety of(Object object) {
        return ReceiverClass.of(object).safety;
    }

    static ThreadSafety classify(Class<?> receiver) {
        Class<?> type = JdkMember.jdkClassOf(receiver);
        JdkMember jdk = JdkMember.ofClass(type);
        if (CompletableFuture.class.isAssignableFrom(type)) {
            return FUTURE;
        }
        // The program's own subclass of an abstract collection keeps the elements where hooks see them.
        if (Modifier.isAbstract(type.getModifiers()) || jdk.is(JdkTable.NEEDS_NO_WATCHING)) {
            return NONE;
        }
        if (jdk.is(JdkTable.SYNCHRONIZED)) {
            return SYNCHRONIZED;
        }
        if (jdk.is(JdkTable.ALL_LOCK)) {
            return ALL_LOCK;
        }
        if (jdk.is(JdkTable.WRITERS_LOCK)) {
            return WRITERS_LOCK;
        }
        return jdk.is(JdkTable.LOCK_FREE) ? LOCK_FREE : jdk.is(JdkTable.NOT_THREAD_SAFE) ? UNSAFE : NONE;
    }
}
