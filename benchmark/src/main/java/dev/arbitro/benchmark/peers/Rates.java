package dev.arbitro.benchmark.peers;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.benchmark.game.Game;
import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Grader;
import dev.arbitro.benchmark.measure.Median;
import dev.arbitro.benchmark.tool.Program;
import dev.arbitro.benchmark.tool.Tools;
import dev.arbitro.host.launch.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Schedules a second on a right answer. Each round starts every runner anew, one after another. */
final class Rates {
    /** {@code explore} takes a count and no time, so seconds are converted at the engine's rate, or else at this. */
    private static final int GUESSED_RATE = 40_000;

    private static final int OLD_JDK = 17;

    /** Neighbours in this order are the pairs whose ratios matter most. */
    enum Runner {
        BARE("bare hand-off loop"),
        ARBITRO("Arbitro"),
        EXPLORE("grader explore"),
        STRESS("stress loop"),
        LINCHECK("Lincheck"),
        FRAY("Fray"),
        ARBITRO17("Arbitro on JDK 17");

        private final String title;

        Runner(String title) {
            this.title = title;
        }
    }

    private final Bench bench;
    private final Program program;
    private final double warmUp;
    private final double window;
    private final Map<Runner, List<Double>> rates = new EnumMap<>(Runner.class);

    Rates(Bench bench, double warmUp, double window) throws IOException {
        this.bench = bench;
        this.program = bench.programOf(Bench.USUAL);
        this.warmUp = warmUp;
        this.window = window;
    }

    List<Target> measure(Set<Runner> runners) throws IOException, InterruptedException {
        System.out.printf(
                "%nSchedules a second: %s, %d robots, %d turns (%s s after %s s of warm-up; rounds: %d)%n",
                Bench.USUAL.name(), Game.ROBOTS, Game.TURNS, window, warmUp, bench.rounds());
        for (int round = 0; round < bench.rounds(); round++) {
            for (Runner runner : EnumSet.copyOf(runners)) {
                double rate = rateOf(runner);
                rates.computeIfAbsent(runner, first -> new ArrayList<>()).add(rate);
            }
        }
        System.out.printf("%9s %9s %9s%n", "median", "lowest", "highest");
        rates.forEach((runner, each) -> System.out.printf(
                "%,9.0f %,9.0f %,9.0f  %s%n",
                Median.of(each), Collections.min(each), Collections.max(each), runner.title));
        return Stream.of(
                        target(Runner.ARBITRO, 100, Runner.FRAY, Runner.LINCHECK),
                        target(Runner.ARBITRO, 10, Runner.STRESS),
                        target(Runner.ARBITRO, 1.0 / 3, Runner.BARE),
                        target(Runner.ARBITRO17, 5, Runner.FRAY),
                        target(Runner.EXPLORE, 50, Runner.FRAY, Runner.LINCHECK),
                        target(Runner.EXPLORE, 10, Runner.STRESS),
                        target(Runner.EXPLORE, 1.0 / 3, Runner.BARE))
                .flatMap(Optional::stream)
                .toList();
    }

    private double rateOf(Runner runner) throws IOException, InterruptedException {
        Tools tools = bench.tools();
        return switch (runner) {
            case BARE -> rateOf(tools.bareLoop());
            case ARBITRO -> rateOf(tools.engine(program));
            case EXPLORE -> rateOfExplore();
            case STRESS -> rateOf(tools.stress(program));
            case LINCHECK -> rateOf(tools.lincheck(program));
            case FRAY -> rateOf(tools.fastFray(program));
            case ARBITRO17 -> rateOf(new Tools(oldJdk()).engine(program));
        };
    }

    private double rateOf(ProcessBuilder tool) throws IOException, InterruptedException {
        return Games.rate(tool, warmUp, window);
    }

    /** Both runs have the same start-up and warm-up, so their difference is the window, which is doubled for its noise. */
    private double rateOfExplore() throws IOException, InterruptedException {
        double expected = rates.containsKey(Runner.ARBITRO) ? median(Runner.ARBITRO) : GUESSED_RATE;
        int few = (int) Math.ceil(warmUp * expected);
        int more = (int) Math.ceil(2 * window * expected);
        double seconds = secondsToExplore(few + more) - secondsToExplore(few);
        if (seconds <= 0) {
            throw new IOException("The window is lost in the noise of explore's start-up. Give a longer --window.");
        }
        return more / seconds;
    }

    private double secondsToExplore(int schedules) throws IOException, InterruptedException {
        Path json = bench.scratch().resolve("explored.json");
        Cost cost = Cost.of(bench.tools().explore(program, "--schedules=" + schedules, "--json=" + json));
        JsonNode result = Grader.results(json);
        if (result.path("schedules").asInt() != schedules
                || result.path("needsReview").asBoolean()) {
            throw new IOException("explore did not run " + schedules + " schedules: " + result);
        }
        return cost.seconds();
    }

    /** Nothing unless all of them were run. */
    private Optional<Target> target(Runner runner, double times, Runner... rivals) {
        if (!rates.containsKey(runner) || !rates.keySet().containsAll(List.of(rivals))) {
            return Optional.empty();
        }
        Runner fastest = Collections.max(List.of(rivals), Comparator.comparing(this::median));
        String what = "schedules a second: " + runner.title + " / " + fastest.title
                + (rivals.length > 1 ? ", the faster peer" : "");
        return Optional.of(new Target(what, median(runner) / median(fastest), Target.Side.AT_LEAST, times));
    }

    private double median(Runner runner) {
        return Median.of(requireNonNull(rates.get(runner)));
    }

    private Jdk oldJdk() throws IOException {
        try (Stream<Path> neighbours = Files.list(bench.tools().jdk().home().resolve(".."))) {
            return Stream.concat(Stream.of(Jdk.own()), neighbours.sorted().flatMap(home -> Jdk.at(home).stream()))
                    .filter(jdk -> jdk.version() == OLD_JDK)
                    .findFirst()
                    .orElseThrow(
                            () -> new IOException("No JDK 17 was found. Set JAVA_HOME to one, or choose --runners."));
        }
    }
}
