package dev.arbitro.benchmark.assignment;

import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Grader;
import dev.arbitro.benchmark.measure.Median;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.host.launch.JvmOptions;
import java.io.IOException;
import java.nio.file.Path;

/** What 1,600 threads cost: each step against one among 20, and a whole grading against one of robots. */
public final class CrowdBenchmark {
    private static final int ROUNDS = 3;

    private CrowdBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        ProcessBuilder steps = JvmOptions.command(Installation.workerJdk(), JvmOptions.Life.SHORT, StepCost.class);
        if (steps.inheritIO().start().waitFor() != 0) {
            throw new IOException("the steps could not be timed");
        }
        double[] robots = new double[ROUNDS];
        double[] flags = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            robots[round] = secondsToGrade("robots");
            flags[round] = secondsToGrade("flags");
        }
        System.out.printf("%nSeconds to grade the reference, from source and a cold start (median of %d)%n", ROUNDS);
        System.out.printf("%9.1f  robots%n%9.1f  flags%n", Median.of(robots), Median.of(flags));
        System.out.printf("%9.2f  ratio%n", Median.of(flags) / Median.of(robots));
    }

    private static double secondsToGrade(String assignment) throws IOException, InterruptedException {
        String reference = "plugins/" + assignment + "/src/main/java/dev/arbitro/solution/" + assignment;
        return Cost.of(Grader.gradeRight(assignment, Path.of(reference))).seconds();
    }
}
