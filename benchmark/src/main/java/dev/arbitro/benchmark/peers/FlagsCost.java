package dev.arbitro.benchmark.peers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Grader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The reference of flags on one core and on two, and beside the reference of robots. */
final class FlagsCost {
    private final Path json;
    private final Set<JsonNode> differentResults = new HashSet<>();

    FlagsCost(Bench bench) {
        this.json = bench.scratch().resolve("flags.json");
    }

    List<Target> measure(int rounds) throws IOException, InterruptedException {
        System.out.printf("%nSeconds to grade a reference (rounds: %d)%n", rounds);
        List<Cost> robots = new ArrayList<>();
        List<Cost> onOne = new ArrayList<>();
        List<Cost> onTwo = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            robots.add(Cost.of(onCores("0", "robots")));
            onOne.add(flagsOn("0"));
            onTwo.add(flagsOn("0,1"));
        }
        System.out.printf("%9s %9s%n", "clock", "processor");
        Cost ofRobots = printMedian(robots, "robots on one core");
        Cost ofOne = printMedian(onOne, "flags on one core");
        Cost ofTwo = printMedian(onTwo, "flags on two cores");
        return List.of(
                new Target(
                        "flags / robots, in processor time",
                        ofOne.processorSeconds() / ofRobots.processorSeconds(),
                        Target.Side.AT_MOST,
                        3),
                new Target(
                        "flags: two cores / one, on the clock",
                        ofTwo.seconds() / ofOne.seconds(),
                        Target.Side.AT_MOST,
                        0.65),
                new Target("flags: different results among these", differentResults.size(), Target.Side.AT_MOST, 1));
    }

    private Cost flagsOn(String cores) throws IOException, InterruptedException {
        Cost cost = Cost.of(onCores(cores, "flags"));
        differentResults.add(Grader.results(json).get("submissions"));
        return cost;
    }

    private ProcessBuilder onCores(String cores, String assignment) {
        ProcessBuilder grader = Grader.gradeRight(assignment, Path.of("plugins", assignment, "src/main/java"));
        grader.command().addAll(0, List.of("taskset", "-c", cores));
        grader.command().add("--json=" + json);
        return grader;
    }

    private static Cost printMedian(List<Cost> costs, String what) {
        Cost median = Cost.medianOf(costs);
        System.out.printf("%9.2f %9.2f  %s%n", median.seconds(), median.processorSeconds(), what);
        return median;
    }
}
