package dev.arbitro.engine;

import dev.arbitro.engine.harness.Harness;
import dev.arbitro.engine.model.thread.TestThreads;
import dev.arbitro.engine.run.Limits;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.scheduler.Task;
import dev.arbitro.engine.time.AsynchronousClock;
import dev.arbitro.engine.time.TestClock;
import dev.arbitro.engine.trace.Console;
import java.util.Properties;

/** Makes a subject of any program with a {@code main} method, or of a test. */
public final class MainClass {
    /** Generous, because nothing says how long an arbitrary program ought to take. */
    public static final Limits LIMITS = new Limits(1_000_000, 500_000_000, 2_000).allowingEndless();

    private MainClass() {}

    /** A run lasts as a JVM does: until every thread that is not a daemon has ended. */
    public static Subject subject(ClassLoader scheduled, MainMethod start)
            throws ClassNotFoundException, NoSuchMethodException {
        Task main = start.taskIn(scheduled);
        Properties properties = (Properties) System.getProperties().clone();
        return Harness.subject(LIMITS, AsynchronousClock::trustingLongWaits, harness -> {
            restore(properties);
            Execution.current().threads().start("main", false, MainClass.class, main);
            harness.joinAll();
        });
    }

    /** A run of a course's test lasts until the test returns, whatever other threads are doing. */
    public static Subject ofTest(Limits limits, Task test) {
        Properties properties = (Properties) System.getProperties().clone();
        return Harness.subject(limits, TestClock::new, harness -> {
            restore(properties);
            Console.install();
            TestThreads.begin();
            Execution run = Execution.current();
            ScheduledThread first = run.threads().start("main", false, MainClass.class, test);
            first.setInTestCode(true);
            harness.join(first);
        });
    }

    private static void restore(Properties properties) {
        if (!System.getProperties().equals(properties)) {
            System.setProperties((Properties) properties.clone());
        }
    }
}
