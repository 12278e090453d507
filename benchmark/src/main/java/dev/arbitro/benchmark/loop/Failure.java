package dev.arbitro.benchmark.loop;

/** Ends a loop's JVM with status 1. The threads of a failed game would keep it alive. */
final class Failure {
    private Failure() {}

    /** Neither Lincheck nor a plain loop sees an exception that ends a thread which the game has started. */
    static void exitOnUncaughtException() {
        Thread.setDefaultUncaughtExceptionHandler((thread, exception) -> exit(exception.toString()));
    }

    static void exit(String cause) {
        System.out.println(cause);
        System.exit(1);
    }
}
