package dev.arbitro.benchmark.peers;

import dev.arbitro.benchmark.measure.Child;
import dev.arbitro.benchmark.tool.Structure;
import dev.arbitro.grader.installation.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.file.PathUtils;

/** Times the linearizability check and Lincheck's model checker, from launch to a shrunk history. */
public final class Histories {
    private static final int PATIENCE_SECONDS = 60;

    private Histories() {}

    public static void main(String[] none) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("arbitro-");
        System.out.printf("%-24s %10s %10s%n", "Seconds to the report", "Arbitro", "Lincheck");
        for (Structure structure : Structure.all()) {
            System.out.printf(
                    "%-24s %10s %10s%n",
                    structure.name(),
                    timeTo("No order of these calls", structure.underArbitro(scratch)),
                    timeTo(
                            "= Invalid execution results =",
                            structure.underLincheck(scratch, Installation.workerJdk())));
        }
        PathUtils.deleteDirectory(scratch);
    }

    private static String timeTo(String report, ProcessBuilder tool) throws IOException, InterruptedException {
        try (Child child = new Child(tool)) {
            if (!child.endsWithin(PATIENCE_SECONDS)) {
                return "over " + PATIENCE_SECONDS;
            }
            if (child.output().contains(report)) {
                return String.format(Locale.ROOT, "%.1f", child.seconds());
            }
            if (child.exitStatus().orElseThrow() != 0) {
                throw child.fault("It failed for another reason");
            }
            return "missed";
        }
    }
}
