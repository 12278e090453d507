package dev.arbitro.benchmark.peers;

import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Grader;
import dev.arbitro.benchmark.measure.Median;
import dev.arbitro.benchmark.tool.Example;
import dev.arbitro.benchmark.tool.Program;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A whole grading from source, beside the time that Lincheck needs for its first schedule of compiled classes. */
final class ColdStart {
    /** The semaphores are soon proved right. The monitor uses up the budgets. */
    private static final List<Example> SUBMISSIONS = List.of(Bench.USUAL, Example.right("monitor"));

    private ColdStart() {}

    static List<Target> measure(Bench bench) throws IOException, InterruptedException {
        System.out.printf("%nSeconds from a cold start (rounds: %d)%n", bench.rounds());
        Program program = bench.programOf(Bench.USUAL);
        List<Double> lincheck = new ArrayList<>();
        Map<Example, List<Cost>> gradings = new LinkedHashMap<>();
        for (int round = 0; round < bench.rounds(); round++) {
            lincheck.add(Games.secondsToFirst(bench.tools().lincheck(program)));
            for (Example example : SUBMISSIONS) {
                gradings.computeIfAbsent(example, first -> new ArrayList<>())
                        .add(Cost.of(Grader.gradeRight("robots", example.folder())));
            }
        }
        System.out.printf("%9s %9s%n", "clock", "processor");
        System.out.printf("%9.2f %9s  Lincheck's first schedule%n", Median.of(lincheck), "");
        List<Target> targets = new ArrayList<>();
        gradings.forEach((example, costs) -> {
            Cost cost = Cost.medianOf(costs);
            String what = "grading " + example.name();
            System.out.printf("%9.2f %9.2f  %s%n", cost.seconds(), cost.processorSeconds(), what);
            targets.add(new Target(
                    "cold start: " + what + " / Lincheck's first schedule",
                    cost.seconds() / Median.of(lincheck),
                    Target.Side.BELOW,
                    1));
        });
        return targets;
    }
}
