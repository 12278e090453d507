package dev.arbitro.benchmark.loop;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Plays on real threads, and fails a game that takes too long. Its argument is the class whose {@code run} plays one. */
public final class StressLoop {
    private static final Duration TIMEOUT = Duration.ofSeconds(1);

    private StressLoop() {}

    public static void main(String[] arguments) throws ReflectiveOperationException, InterruptedException {
        Runnable game = Class.forName(arguments[0])
                .asSubclass(Runnable.class)
                .getConstructor()
                .newInstance();
        Failure.exitOnUncaughtException();
        AtomicLong games = new AtomicLong();
        new Thread(() -> {
                    while (true) {
                        game.run();
                        games.incrementAndGet();
                    }
                })
                .start();
        // Looking once in a while costs a game less than a timed wait for each would.
        long seen;
        do {
            seen = games.get();
            Thread.sleep(TIMEOUT.toMillis());
        } while (games.get() > seen);
        Failure.exit("timed out");
    }
}
