package dev.arbitro.benchmark.assignment;

import dev.arbitro.grader.installation.Installation;
import dev.arbitro.host.launch.JvmOptions;
import java.io.IOException;

/** Runs {@link StepCost} in a JVM like a worker's. */
public final class CrowdBenchmark {
    private CrowdBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        ProcessBuilder steps = JvmOptions.command(Installation.workerJdk(), JvmOptions.Life.SHORT, StepCost.class);
        if (steps.inheritIO().start().waitFor() != 0) {
            throw new IOException("the steps could not be timed");
        }
    }
}
