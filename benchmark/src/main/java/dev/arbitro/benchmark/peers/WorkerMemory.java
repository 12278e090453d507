package dev.arbitro.benchmark.peers;

import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Grader;
import dev.arbitro.benchmark.measure.Peak;
import dev.arbitro.benchmark.tool.Example;
import dev.arbitro.host.worker.WorkerMain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The peak resident size of the worker of an ordinary grading. */
final class WorkerMemory {
    private static final int MOST_MEGABYTES = 256;

    /** Few states, many states, a helper thread, and the longest runs. */
    private static final List<String> SUBMISSIONS =
            List.of("semaphore-arrays", "monitor", "single-thread-executor", "wakes-everyone");

    private WorkerMemory() {}

    static List<Target> measure() throws IOException, InterruptedException {
        System.out.printf("%nPeak resident MB of a worker%n");
        long most = 0;
        for (String name : SUBMISSIONS) {
            Peak peak = new Peak();
            Cost.of(
                    Grader.gradeRight("robots", Example.right(name).folder()),
                    Cost.PATIENCE,
                    grader ->
                            grader.descendants().filter(WorkerMemory::isWorker).forEach(peak::lookAt));
            System.out.printf("%9d  %s%n", peak.megabytes(), name);
            most = Math.max(most, peak.megabytes());
        }
        return List.of(new Target("MB of the largest worker", (double) most, Target.Side.AT_MOST, MOST_MEGABYTES));
    }

    /** {@link ProcessHandle#info} would cut a long command line short of its main class. */
    private static boolean isWorker(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"))
                    .contains(WorkerMain.class.getName());
        } catch (IOException justEnded) {
            return false;
        }
    }
}
