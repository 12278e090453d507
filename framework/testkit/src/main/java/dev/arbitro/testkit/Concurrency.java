package dev.arbitro.testkit;

import dev.arbitro.host.stage.TestStage;
import dev.arbitro.spi.Room;
import dev.arbitro.spi.Stage;
import java.util.List;
import java.util.stream.IntStream;
import org.opentest4j.TestAbortedException;

/** Starts and watches the threads of an {@link Explore explored} test. Import its methods statically. */
public final class Concurrency {
    private Concurrency() {}

    /** Starts a thread, which reports call by this name. Whatever it throws fails the test. */
    public static Actor start(String name, Stage.Script code) {
        return new Actor(name, TestStage.current().start(name, code));
    }

    /** Runs each piece of code in a thread of its own, and waits for all of them. */
    public static void together(Stage.Script... codes) {
        List<Actor> actors = IntStream.range(0, codes.length)
                .mapToObj(index -> start("thread " + (index + 1), codes[index]))
                .toList();
        actors.forEach(Actor::join);
    }

    /** A new room for one thread at a time. A thread that enters against its rules fails the test. */
    public static Room room() {
        return TestStage.room(breach -> {
            throw new AssertionError(breach);
        });
    }

    /** Runs a computation, and counts what it and all its threads and tasks do. */
    public static Parallelism measure(Stage.Script computation) throws Exception {
        return TestStage.measure(computation)
                .map(counted -> new Parallelism(counted.work(), counted.span()))
                .orElseThrow(() -> new TestAbortedException("Work and span are not counted on real threads."));
    }
}
