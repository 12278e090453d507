package dev.arbitro.benchmark.loop;

import java.lang.reflect.InvocationTargetException;

/** Has Lincheck's model checker play. Its argument is the class whose {@code run} plays one game. */
public final class LincheckLoop {
    private LincheckLoop() {}

    /** By reflection, so that the build needs no Lincheck. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        Object game = Class.forName(arguments[0]).getConstructor().newInstance();
        Failure.exitOnUncaughtException();
        try {
            Class.forName("org.jetbrains.lincheck.Lincheck")
                    .getMethod("runConcurrentTest", int.class, Runnable.class)
                    .invoke(null, Integer.MAX_VALUE, game);
        } catch (InvocationTargetException failure) {
            Failure.exit(String.valueOf(failure.getCause()));
        }
    }
}
