package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.arbitro.host.launch.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine's own tests run on the build's JDK. A newer one carries threads otherwise, and must find the same. */
class CarriersIT {
    private static final String PROGRAM = """
            import java.util.*;
            import java.util.concurrent.*;

            public class Visits {
                static final Map<Integer, Integer> shared = %s;
                static volatile int count;

                static int visit(int key) {
                    return count++;
                }

                public static void main(String[] arguments) throws Exception {
                    Thread other = new Thread(() -> shared.computeIfAbsent(1, Visits::visit));
                    other.start();
                    count++;
                    other.join();
                    assert count == 2;
                }
            }""";

    /** The last two hold a real monitor while the program takes steps, which no coroutine may. */
    @ParameterizedTest
    @ValueSource(strings = {"new HashMap<>()", "new ConcurrentHashMap<>()", "new Hashtable<>()"})
    void aLostUpdateInsideACallIntoTheJdkIsFoundAlike(String map) throws IOException {
        assumeTrue(Jdk.newestInstalled().version() > Jdk.own().version(), "no newer JDK is installed");
        Path classes = Handins.compile("Visits", PROGRAM.formatted(map));

        Grader.Run newest = Grader.DEFAULT.runForJson("explore", "--class-path", classes, "Visits");
        Grader.Run own = new Grader(Map.of("GRADER_JAVA_HOME", Jdk.own().home().toString()))
                .runForJson("explore", "--class-path", classes, "Visits");

        assertThat(newest.json().at("/findings/0/kind").asText()).isEqualTo("violation");
        assertThat(newest.json()).isEqualTo(own.json());
    }
}
