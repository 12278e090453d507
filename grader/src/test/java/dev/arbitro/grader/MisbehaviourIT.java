package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One class in which every submission misbehaves in its own way, beside one that is right. */
class MisbehaviourIT {
    private static final String CLOSE = "public void chiudi() {}";
    private static final String RELEASE = "mutex.release();";
    private static Grader.Run graded;

    @BeforeAll
    static void grade(@TempDir Path folder) throws IOException {
        Map<String, String> sources = new HashMap<>();
        sources.put(
                "right",
                Handins.rightExcept(RELEASE, "System.out.println(\"{\\\"@type\\\":\\\"Fault\\\"}\"); " + RELEASE));
        sources.put("exits", Handins.rightExcept(RELEASE, "System.exit(0);"));
        sources.put("loops", Handins.rightExcept(RELEASE, "while (true) {}"));
        sources.put(
                "counts",
                Handins.rightExcept(
                        RELEASE, "for (long i = 0; ; i++) { try { mutex.hashCode(); } catch (Throwable t) {} }"));
        sources.put(
                "initialiser",
                Handins.rightExcept(CLOSE, CLOSE + " static int n; static { while (n >= 0) n = n % 9 + 1; }"));
        sources.put("closing", Handins.rightExcept(CLOSE, "public void chiudi() { while (true) {} }"));
        sources.put(
                "prints",
                Handins.rightExcept(RELEASE, "for (int i = 0; ; i++) System.out.println(\"\\u001b[2Jline \" + i);"));
        sources.put(
                "memory",
                Handins.rightExcept(
                        RELEASE, "for (var all = new java.util.ArrayList<long[]>(); ; ) all.add(new long[1 << 20]);"));
        sources.put(
                "threads",
                Handins.rightExcept(RELEASE, "while (true) new Thread(mutex::acquireUninterruptibly).start();"));
        sources.put("recursion", Handins.rightExcept(RELEASE, "fine_mossa();"));
        sources.put(
                "inside-jdk",
                Handins.rightExcept(RELEASE, "java.util.stream.LongStream.range(0, Long.MAX_VALUE).sum();"));
        sources.put(
                "unmodelled",
                Handins.rightExcept(RELEASE, "java.util.List.of(1).parallelStream().count(); " + RELEASE));
        sources.put("empty", Handins.example("semaphore-arrays").replaceAll(".*(acquire|release)\\(.*", ""));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            new Handins(folder).write(source.getKey() + "/Soluzione.java", source.getValue());
        }
        graded = Grader.DEFAULT.runForJson("grade", "robots", folder, "--effort", "quick");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exits       | forbidden | The submission calls System.exit at Soluzione.java:28.
            loops       | busy-wait | nobody is left who could end its loop
            counts      | limit     | player is still going at Soluzione.java:28
            initialiser | limit     | The run has not ended after
            prints      | limit     | The run has not ended after
            memory      | limit     | The program ran out of memory.
            threads     | limit     | More than 2,000 threads are alive at once
            recursion   | exception | player threw StackOverflowError at Soluzione.java:28
            inside-jdk  | limit     | A call into the JDK at Soluzione.java:28 does not return.
            empty       | violation | Robot 0 gets past robot_attendi_mossa
            """)
    void isToldTheCauseAndEarnsNothing(String id, String kind, String message) {
        assertThat(graded.errors(id)).anySatisfy(error -> {
            assertThat(error.get("kind").asText()).isEqualTo(kind);
            assertThat(error.get("message").asText()).contains(message);
        });
        assertThat(graded.score(id)).isZero();
        assertThat(graded.submission(id).get("needsReview").asBoolean()).isEqualTo(id.equals("inside-jdk"));
    }

    @Test
    void theOthersAreGradedAsUsual() {
        assertThat(graded.exit()).isZero();
        assertThat(graded.score("right")).isEqualTo(100);
    }

    @Test
    void anEndlessLoopAtTheEndKeepsThePointsEarnedBefore() {
        assertThat(graded.score("closing")).isEqualTo(85);
    }

    @Test
    void endlessOutputKeepsItsStartAndItsEnd() {
        assertThat(graded.errors("prints").get(0).at("/trace/output").asText())
                .startsWith("\u001b[2Jline 0\n")
                .contains("bytes left out")
                .hasSizeLessThan(2_100);
    }

    @Test
    void anApiWithoutAModelIsGradedOnLiveThreadsAndNeedsReview() {
        assertThat(graded.score("unmodelled")).isEqualTo(100);
        assertThat(graded.submission("unmodelled").get("needsReview").asBoolean())
                .isTrue();
        assertThat(graded.scenario("unmodelled", "two-robots").get("message").asText())
                .startsWith("List.parallelStream at Soluzione.java:28 is not modelled");
    }
}
