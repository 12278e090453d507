package dev.arbitro.benchmark.course;

import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Grader;
import dev.arbitro.benchmark.measure.Median;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/**
 * Searches the same code as a course's test and as a main class, each at two budgets. The differences in schedules and in
 * time give a rate that leaves out starting and compiling.
 */
public final class TestRate {
    private static final int ROUNDS = 3;
    private static final String COUNTER = "public class Counter { int count; synchronized void add() { count++; } }";
    /** The random number rules out a proof, so that the search spends its whole budget. */
    private static final String BODY = """
            Counter counter = new Counter();
            Math.random();
            Thread[] threads = new Thread[3];
            for (int i = 0; i < 3; i++) (threads[i] = new Thread(() -> { counter.add(); counter.add(); })).start();
            for (Thread thread : threads) thread.join();
            """;

    private final Path folder;

    private record Search(int schedules, double seconds) {
        double rateSince(Search shorter) {
            return (schedules - shorter.schedules) / (seconds - shorter.seconds);
        }
    }

    private TestRate(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        TestRate bench = new TestRate(Files.createTempDirectory(Path.of("benchmark/target"), "tests"));
        bench.writePrograms();
        double[] test = new double[ROUNDS];
        double[] main = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            Search shorter = bench.grade("quick");
            Search longer = bench.grade("deep");
            test[round] = longer.rateSince(shorter);
            main[round] = bench.explore(longer.schedules()).rateSince(bench.explore(shorter.schedules()));
        }
        System.out.printf(
                "Schedules a second (median of %d)%n%,9.0f  a JUnit test%n%,9.0f  a main class%n%9.2f  ratio%n",
                ROUNDS, Median.of(test), Median.of(main), Median.of(test) / Median.of(main));
    }

    private void writePrograms() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("lab/src/test/java")).resolve("CounterTest.java"),
                """
                class CounterTest {
                    @org.junit.jupiter.api.Test void adds() throws Exception { %s org.junit.jupiter.api.Assertions.assertEquals(6, counter.count); }
                }""".formatted(BODY));
        Path counter = Files.writeString(folder.resolve("Counter.java"), COUNTER);
        Path main = Files.writeString(
                folder.resolve("Main.java"),
                "public class Main { public static void main(String[] none) throws Exception { %s assert counter.count == 6; } }"
                        .formatted(BODY));
        if (ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "--release=17", counter.toString(), main.toString())
                != 0) {
            throw new IOException("the main class does not compile");
        }
    }

    private Search grade(String effort) throws IOException, InterruptedException {
        return timed(
                "grade",
                folder.resolve("lab").toString(),
                folder.resolve("Counter.java").toString(),
                "--effort=" + effort,
                "--fail-under=100");
    }

    private Search explore(int schedules) throws IOException, InterruptedException {
        return timed("explore", "--class-path", folder.toString(), "Main", "--schedules=" + schedules);
    }

    private Search timed(String... arguments) throws IOException, InterruptedException {
        Path json = folder.resolve("result.json");
        ProcessBuilder command = Grader.command(arguments);
        command.command().add("--json=" + json);
        double seconds = Cost.of(command).seconds();
        return new Search(Grader.results(json).findValue("schedules").asInt(), seconds);
    }
}
