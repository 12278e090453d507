package dev.arbitro.grader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However grading is split up or cut short, it ends with the results of one undisturbed run. */
class ResultsFolderIT {
    private static final ConditionFactory SOON =
            await().atMost(Duration.ofMinutes(5)).pollInterval(Duration.ofMillis(20));
    private static SmallClass small;
    private static Map<String, String> undisturbed;

    @TempDir
    private static Path shared;

    @TempDir
    private Path out;

    @BeforeAll
    static void gradeUndisturbed() throws IOException {
        small = SmallClass.in(shared);
        assertThat(Grader.DEFAULT
                        .run(small.arguments("grade", shared.resolve("out")))
                        .err())
                .contains("3 of 3 submissions had to be run");
        undisturbed = SmallClass.resultsIn(shared.resolve("out"));
    }

    @Test
    void aSecondRunGradesOnlyWhatChangedAndListsTheGradesThatDid(@TempDir Path folder) throws IOException {
        PathUtils.copyDirectory(shared.resolve("out"), out);
        SmallClass later = SmallClass.in(folder);
        new Handins(folder).write("class/carla/Soluzione.java", Handins.right() + "\n");

        Grader.Run resubmitted = Grader.DEFAULT.run(later.arguments("grade", out));
        Grader.Run reseeded = Grader.DEFAULT.run(later.arguments("grade", out, "--seed", 1, "--shard", "1/3"));

        assertThat(resubmitted.err()).contains("1 of 3 submissions had to be run");
        assertThat(resubmitted.out())
                .contains("1 grade changed")
                .containsPattern("carla +0 / 20, invalid +20 / 20 +submission");
        assertThat(reseeded.err()).contains("1 of 1 submissions had to be run");
    }

    @ParameterizedTest(name = "sandbox {0}")
    @ValueSource(strings = {"required", "off"})
    void killsLoseNothingFinishedAndLeaveNoProcess(String sandbox) throws IOException, InterruptedException {
        Grader grader = Grader.withSandbox(sandbox);
        Process running =
                grader.command(small.arguments("grade", out, "--jobs", 1)).start();
        ProcessHandle first =
                SOON.until(() -> workerOf(running), Optional::isPresent).orElseThrow();
        first.destroyForcibly();
        SOON.until(() -> runsIn(out) > 0 && workerOf(running).isPresent());
        List<ProcessHandle> descendants = running.descendants().toList();

        running.destroyForcibly().waitFor();

        SOON.until(() -> descendants.stream().allMatch(ResultsFolderIT::hasEnded));
        int finished = runsIn(out);
        assertThat(grader.run(small.arguments("grade", out)).err())
                .contains((3 - finished) + " of 3 submissions had to be run");
        assertThat(SmallClass.resultsIn(out)).isEqualTo(undisturbed);
    }

    @ParameterizedTest(name = "sandbox {0}")
    @ValueSource(strings = {"required", "off"})
    void aWorkerThatIsKilledTwiceGivesAnErrorAndNoZero(String sandbox) throws IOException, InterruptedException {
        Process running = Grader.withSandbox(sandbox)
                .command("grade", "robots", shared.resolve("class/anna"), "--out", out)
                .start();
        Set<Long> killed = new HashSet<>();

        SOON.until(() -> {
            workerOf(running).filter(ProcessHandle::destroyForcibly).ifPresent(worker -> killed.add(worker.pid()));
            return !running.isAlive();
        });

        assertThat(killed).hasSize(2);
        assertThat(running.exitValue()).isEqualTo(3);
        assertThat(out.resolve("grades.csv")).content().contains("anna,error,,100,,100,The grader failed on it.");
    }

    /** A limit on the size of files fails a write halfway, as a full disk does, and needs no privilege. */
    @Test
    void aFullDiskLeavesEveryFileWholeAndTheNextRunFinishes() throws IOException, InterruptedException {
        PathUtils.copyDirectory(shared.resolve("out"), out);
        ProcessBuilder cramped =
                Grader.DEFAULT.command(small.arguments("grade", out)).redirectError(ProcessBuilder.Redirect.PIPE);
        cramped.command().addAll(0, List.of("sh", "-c", "ulimit -f 8 && exec \"$@\"", "sh"));

        Process process = cramped.start();

        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
                .contains("Cannot write " + out)
                .doesNotContain("\tat ");
        assertThat(process.waitFor()).isEqualTo(3);
        assertThat(SmallClass.resultsIn(out)).isEqualTo(undisturbed);
        assertThat(Grader.DEFAULT.run(small.arguments("grade", out)).err())
                .contains("0 of 3 submissions had to be run");
        assertThat(SmallClass.resultsIn(out)).isEqualTo(undisturbed);
    }

    @Test
    void aSecondGraderWaitsForTheFirst() throws IOException, InterruptedException {
        Process first = Grader.DEFAULT
                .command(small.arguments("grade", out, "--jobs", 1))
                .start();
        SOON.until(() -> Files.exists(out.resolve("arbitro.json")));

        Grader.Run second = Grader.DEFAULT.run(small.arguments("grade", out));

        assertThat(List.of(first.waitFor(), second.exit())).containsOnly(0);
        assertThat(second.err()).contains("0 of 3 submissions had to be run");
        assertThat(SmallClass.resultsIn(out)).isEqualTo(undisturbed);
    }

    @Test
    void mergeNamesAMissingShardAndThenGivesTheWholeClass(@TempDir Path jobs) throws IOException {
        Object[] merge = {"merge", jobs.resolve("1"), jobs.resolve("2"), "--out", out};
        Grader.DEFAULT.run(small.arguments("grade", jobs.resolve("1"), "--shard", "1/2"));

        Grader.Run early = Grader.DEFAULT.run(merge);
        Grader.DEFAULT.run(small.arguments("grade", jobs.resolve("2"), "--shard", "2/2"));
        Grader.DEFAULT.run(merge);

        assertThat(early.exit()).isEqualTo(2);
        assertThat(early.err()).contains("Shard 2/2 is missing");
        assertThat(SmallClass.resultsIn(out)).isEqualTo(undisturbed);
    }

    @Test
    void aRealSlurmGivesTheSameResults(@TempDir Path state) throws Exception {
        Optional<String> obstacle = OneNodeSlurm.obstacle();
        assumeTrue(obstacle.isEmpty(), obstacle.orElse(""));

        try (OneNodeSlurm slurm = new OneNodeSlurm(state)) {
            Grader.Run run = new Grader(slurm.start())
                    .run(small.arguments("slurm", out, "--shards", 2, "--wait", "--fail-under", 50));

            assertThat(run.out()).as(run.err()).contains("2 graded, 1 invalid, 1 missing.");
            assertThat(run.exit()).isEqualTo(1);
        }
        assertThat(SmallClass.resultsIn(out)).isEqualTo(undisturbed);
    }

    @Test
    void aFolderOfANewerFormatIsLeftAlone() throws IOException {
        Files.writeString(out.resolve("arbitro.json"), "{\"formatVersion\": 2, \"assignment\": \"robots\"}");

        Grader.Run run = Grader.DEFAULT.run(small.arguments("grade", out));

        assertThat(run.err()).contains("has format 2, and this grader reads format 1");
        assertThat(out.toFile().list()).containsExactly("arbitro.json");
    }

    private static Optional<ProcessHandle> workerOf(Process grader) {
        return grader.descendants()
                .filter(process -> process.info().command().orElse("").endsWith("/java"))
                .filter(process -> commandLineOf(process).contains("WorkerMain"))
                .findFirst();
    }

    /** An orphan that nobody collects, as in a container, still counts as alive, but has no command line. */
    private static boolean hasEnded(ProcessHandle process) {
        return !process.isAlive() || commandLineOf(process).isEmpty();
    }

    private static String commandLineOf(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), "cmdline"));
        } catch (IOException notThere) {
            return process.info().commandLine().orElse("");
        }
    }

    private static int runsIn(Path folder) {
        return Objects.requireNonNullElse(folder.resolve("store/runs").toFile().list(), new String[0]).length;
    }
}
