package dev.arbitro.benchmark.peers;

import dev.arbitro.benchmark.measure.Child;
import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Grader;
import dev.arbitro.benchmark.measure.Median;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** How long after a save {@code --watch} shows the first failure, beside one call of {@code javac}. */
final class WatchDelay {
    private record Case(String assignment, Path answer) {}

    private static final List<Case> CASES = List.of(
            new Case("robots", Path.of("plugins/robots/examples/notify-one/Soluzione.java")),
            new Case("samples/courses/bank", Path.of("samples/courses/bank/examples/check-then-act/Account.java")));

    private static final String DONE = "Waiting for a change";
    private static final double SECONDS_BETWEEN_LOOKS = 0.005;

    private WatchDelay() {}

    static List<Target> measure(Bench bench) throws IOException, InterruptedException {
        System.out.printf("%nSeconds from a save to the first failure under --watch (saves: %d)%n", bench.rounds());
        ProcessBuilder javac = bench.programOf(Bench.USUAL).javac(bench.tools().jdk());
        List<Target> targets = new ArrayList<>();
        for (Case each : CASES) {
            Path folder = Files.createTempDirectory(bench.scratch(), "watched");
            Path source = PathUtils.copyFileToDirectory(each.answer(), folder);
            List<Double> delays = new ArrayList<>();
            List<Double> compilations = new ArrayList<>();
            try (Child grader = new Child(Grader.command("grade", each.assignment(), folder.toString(), "--watch"))) {
                await(DONE, 0, grader);
                for (int round = 0; round < bench.rounds(); round++) {
                    compilations.add(Cost.of(javac).seconds());
                    int printed = grader.output().length();
                    double saved = grader.seconds();
                    Files.writeString(source, "// Saved again.\n", StandardOpenOption.APPEND);
                    delays.add(await("replay:", printed, grader) - saved);
                    await(DONE, printed, grader);
                }
            }
            System.out.printf(
                    "%9.2f  %s, where javac takes %.2f%n",
                    Median.of(delays), each.assignment(), Median.of(compilations));
            targets.add(new Target(
                    "watch: first failure of " + each.assignment() + " / one javac call",
                    Median.of(delays) / Median.of(compilations),
                    Target.Side.AT_MOST,
                    1));
        }
        return targets;
    }

    /** Returns the time at which the text stood in the output, after so many characters. */
    private static double await(String text, int from, Child grader) throws IOException, InterruptedException {
        while (grader.output().indexOf(text, from) < 0) {
            if (grader.endsWithin(SECONDS_BETWEEN_LOOKS) || grader.seconds() > Cost.PATIENCE.toSeconds()) {
                throw grader.fault("It never printed " + text);
            }
        }
        return grader.seconds();
    }
}
