package dev.arbitro.host.stage;

import dev.arbitro.engine.harness.Harness;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.RunLocal;
import dev.arbitro.engine.scheduler.Task;
import dev.arbitro.host.plugin.Parts;
import dev.arbitro.spi.Room;
import dev.arbitro.spi.Stage;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stage of the JUnit test that is running, on which the testkit's helpers are built. */
public final class TestStage {
    private static final Parts NO_PARTS = contract -> {
        throw new IllegalStateException("a test creates its objects itself");
    };

    private static final RunLocal<Stage> SCHEDULED =
            new RunLocal<>(run -> new ScheduledStage(new Harness(run), NO_PARTS, Long.MAX_VALUE));

    private static volatile @Nullable Stage live;

    /** In calls and loop passes. */
    public record WorkAndSpan(long work, long span) {}

    private TestStage() {}

    /** Runs a test on real threads. */
    public static LiveRun.Outcome playLive(Task test, long seed) {
        LiveRun run = LiveRun.ofTest();
        live = new LiveStage(run, NO_PARTS, seed);
        try {
            return run.watch(test, false);
        } finally {
            live = null;
        }
    }

    /** What the calling thread does on it is the test's doing, so its sleeps never end early. */
    public static Stage current() {
        return find().orElseThrow(TestStage::absence);
    }

    /** JUnit also makes an instance of a test that runs elsewhere, so a room without a stage fails only when it is used. */
    public static Room room(Consumer<String> breach) {
        return find().map(stage -> stage.room(breach))
                .orElseGet(() -> new WatchedRoom(
                        (event, judgement) -> {
                            throw absence();
                        },
                        breach));
    }

    /** Returns nothing on real threads, where nothing is counted. */
    public static Optional<WorkAndSpan> measure(Stage.Script computation) throws Exception {
        if (!(current() instanceof ScheduledStage stage)) {
            computation.run();
            return Optional.empty();
        }
        Execution run = Execution.current();
        run.ruleOutProof("it measures work and span, which are in no fingerprint");
        long before = stage.work();
        run.threads().spans().begin();
        computation.run();
        return Optional.of(
                new WorkAndSpan(stage.work() - before, run.threads().spans().end()));
    }

    /** Runs code of the program's, such as a specification, in which it takes no step and races with nothing. */
    public static <T> T unobserved(Callable<T> code) throws Exception {
        if (!(current() instanceof ScheduledStage)) {
            return code.call();
        }
        FutureTask<T> task = new FutureTask<>(code);
        Execution.current().threads().unobserved(() -> {
            task.run();
            return 0;
        });
        Execution.current().threads().checkNotOver();
        return task.get();
    }

    private static Optional<Stage> find() {
        Stage onRealThreads = live;
        if (onRealThreads != null) {
            return Optional.of(onRealThreads);
        }
        return Execution.latest().map(run -> {
            run.threads().checkNotOver();
            run.me().setInTestCode(true);
            return SCHEDULED.get();
        });
    }

    private static IllegalStateException absence() {
        return new IllegalStateException("This needs the scheduler. Put @Explore on the test or on its class.");
    }
}
