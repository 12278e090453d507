package dev.arbitro.benchmark;

import dev.arbitro.engine.search.Budget;
import dev.arbitro.engine.search.Search;
import dev.arbitro.engine.search.Subject;
import dev.arbitro.grader.cli.Installation;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.plugin.Submission;
import dev.arbitro.host.stage.ScheduledStage;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;

/** Times the engine and the bare loop in turns, in a JVM with a worker's options. Its argument is a plugin jar. */
public final class Measurement {
    private static final int WARM_UP_ROUNDS = 4;
    private static final int ROUNDS = 7;
    private static final int SCHEDULES_A_CALL = 250;
    private static final Duration ROUND = Duration.ofSeconds(1);

    private Measurement() {}

    public static void main(String[] arguments) throws InvalidSubmission, IOException {
        Assignment robots = Installation.catalogue().start("robots");
        Scenario scenario = robots.scenarios().stream()
                .filter(each -> each.id().equals("three-robots"))
                .findFirst()
                .orElseThrow();
        Subject subject = ScheduledStage.subject(
                scenario,
                scenario.games().get(0),
                Submission.load(Path.of(arguments[0]), robots).scheduled(),
                Long.MAX_VALUE);
        Budget samples = new Budget(SCHEDULES_A_CALL, Long.MAX_VALUE, Budget.Aim.SAMPLES, 0);
        AtomicLong seed = new AtomicLong();

        double[] engine = new double[ROUNDS];
        double[] bare = new double[ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            engine[Math.max(round, 0)] = rate(
                    () -> Search.run(subject, samples, seed.incrementAndGet()).schedules());
            bare[Math.max(round, 0)] = rate(() -> HandOffLoop.run(SCHEDULES_A_CALL));
        }
        System.out.printf(
                "JDK %d, %d cores, schedules a second (median of %d rounds)%n",
                Runtime.version().feature(), Runtime.getRuntime().availableProcessors(), ROUNDS);
        System.out.printf(
                "%,9.0f  Arbitro: semaphore-arrays, 3 robots, 3 turns, sampled, race detection on%n",
                Median.of(engine));
        System.out.printf(
                "%,9.0f  bare loop: %d fresh threads, %d hand-offs%n",
                Median.of(bare), HandOffLoop.THREADS, HandOffLoop.HAND_OFFS);
        System.out.printf("%9.2f  ratio%n", Median.of(engine) / Median.of(bare));
    }

    private static double rate(IntSupplier batch) {
        long start = System.nanoTime();
        long schedules = 0;
        while (System.nanoTime() - start < ROUND.toNanos()) {
            schedules += batch.getAsInt();
        }
        return schedules * 1e9 / (System.nanoTime() - start);
    }
}
