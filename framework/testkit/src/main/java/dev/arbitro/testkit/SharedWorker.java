package dev.arbitro.testkit;

import dev.arbitro.host.launch.ClassPath;
import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.worker.Request;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The JVM in which all explored tests of this one run, one at a time. It ends when this one does. */
final class SharedWorker {
    /** A search is bounded by its budget, and the watchdog also ends a run in which nothing happens. */
    private static final Duration ALLOWANCE = Duration.ofDays(1);

    private static final Worker WORKER = new Worker(Jdk.own(), JvmOptions.Life.SHORT);

    private SharedWorker() {}

    /** Takes the test's class last, after those in which it is nested. */
    static synchronized ScenarioFacts explore(List<Class<?>> classes, String method, long seed, String token) {
        try {
            Path tests = Path.of(classes.get(0)
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return WORKER.ask(
                    new Request.ExploreTest(
                            ClassPath.OWN.entries().stream().map(Path::toString).toList(),
                            tests.toString(),
                            classes.stream().map(Class::getName).toList(),
                            method,
                            seed,
                            token),
                    ALLOWANCE);
        } catch (Worker.Overran overran) {
            return overran.asFacts(method, "");
        } catch (InvalidSubmission | Worker.Broken | URISyntaxException fault) {
            throw new IllegalStateException("The test cannot be explored. " + fault.getMessage(), fault);
        } catch (InterruptedException e) {
            // The answer to this request must not be taken for that to the next.
            WORKER.close();
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The search was interrupted.", e);
        }
    }
}
