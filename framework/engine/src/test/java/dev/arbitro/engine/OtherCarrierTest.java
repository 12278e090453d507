package dev.arbitro.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/**
 * Runs the other tests again in a second JVM, whose threads are carried in the way that this one's are not. The generated
 * programs are left out, since they test the search and not the carrier.
 */
class OtherCarrierTest {
    private static final int FIRST_JDK_WITH_CONTINUATIONS = 21;
    private static final String CONTINUATIONS = "--add-exports=java.base/jdk.internal.vm=ALL-UNNAMED";

    @Test
    void theTestsPassOnTheOtherCarrier(@TempDir Path folder) throws Exception {
        Path home = Path.of(System.getProperty("java.home"));
        boolean onContinuations = Runtime.version().feature() >= FIRST_JDK_WITH_CONTINUATIONS;
        Optional<Path> jdk = onContinuations ? Optional.of(home) : newerJdkBeside(home);
        assumeTrue(jdk.isPresent(), "no JDK 21 or newer is installed beside " + home);

        List<String> command = new ArrayList<>(List.of(
                jdk.get().resolve("bin/java").toString(),
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "-Xss16m",
                "-XX:-OmitStackTraceInFastThrow",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djdk.virtualThreadScheduler.parallelism=1"));
        command.addAll(onContinuations ? List.of() : List.of(CONTINUATIONS));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), OtherCarrierTest.class.getName()));
        Path log = folder.resolve("log");
        Process tests = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();

        assertThat(tests.waitFor()).as(Files.readString(log)).isZero();
    }

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(System.out, true, UTF_8);
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectPackage(OtherCarrierTest.class.getPackageName()))
                                .filters(ClassNameFilter.excludeClassNamePatterns(
                                        OtherCarrierTest.class.getName(), ".*\\.generated\\..*"))
                                .build(),
                        listener);
        TestExecutionSummary summary = listener.getSummary();
        summary.printFailuresTo(out, 10);
        System.exit(summary.getTotalFailureCount() == 0 && summary.getTestsSucceededCount() > 0 ? 0 : 1);
    }

    private static Optional<Path> newerJdkBeside(Path home) throws IOException {
        try (Stream<Path> siblings = Files.list(home.getParent())) {
            return siblings.filter(jdk -> versionOf(jdk) >= FIRST_JDK_WITH_CONTINUATIONS)
                    .max(Comparator.comparingInt(OtherCarrierTest::versionOf));
        }
    }

    private static int versionOf(Path jdk) {
        try {
            Matcher version =
                    Pattern.compile("JAVA_VERSION=\"(\\d+)").matcher(Files.readString(jdk.resolve("release")));
            return version.find() && Files.exists(jdk.resolve("bin/javac")) ? Integer.parseInt(version.group(1)) : 0;
        } catch (IOException noJdk) {
            return 0;
        }
    }
}
