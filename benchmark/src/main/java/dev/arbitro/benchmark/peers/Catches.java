package dev.arbitro.benchmark.peers;

import dev.arbitro.benchmark.measure.Child;
import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Grader;
import dev.arbitro.benchmark.measure.Median;
import dev.arbitro.benchmark.tool.Example;
import dev.arbitro.benchmark.tool.Program;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which submissions each tool fails, when all play the same game for the same time. */
final class Catches {
    /** The plain game would wrong these: it keeps static state, and its robots do not come back after their last turn. */
    private static final Set<String> UNPLAYABLE = Set.of("static-fields", "reports-on-return");

    /** A peer may finish the game that it is in when its time ends, and report on it, for this long. */
    private static final double SECONDS_OF_GRACE = 5;

    private enum Judge {
        EXPLORE("explore"),
        FRAY("Fray"),
        LINCHECK("Lincheck"),
        STRESS("stress"),
        /** It plays all the assignment's games for as long as they take. */
        GRADE("(grade)");

        private final String title;

        Judge(String title) {
            this.title = title;
        }
    }

    /** A judge failed an example, so many seconds after its launch. */
    private record Failure(Judge judge, Example example, double seconds) {}

    private final Bench bench;
    private final double seconds;
    private final Map<Judge, Double> startUps = new EnumMap<>(Judge.class);
    private final List<Failure> failures = new ArrayList<>();

    Catches(Bench bench, double seconds) {
        this.bench = bench;
        this.seconds = seconds;
    }

    /** The examples on which the tools can be compared. */
    static List<Example> playable() throws IOException {
        return Example.all().stream()
                .filter(example -> !UNPLAYABLE.contains(example.name()))
                .toList();
    }

    /** It has no target of its own. */
    List<Target> measure(List<Example> sample) throws IOException, InterruptedException {
        System.out.printf(
                "%nSeconds from launch to failure: %d examples, %s s each after a tool's start-up%n",
                sample.size(), seconds);
        printRow("", judge -> judge.title);
        Program usual = bench.programOf(Bench.USUAL);
        startUps.put(
                Judge.EXPLORE,
                Cost.of(bench.tools().explore(usual, "--schedules=1")).seconds());
        for (Judge peer : EnumSet.range(Judge.FRAY, Judge.STRESS)) {
            startUps.put(peer, Games.secondsToFirst(commandOf(peer, usual)));
        }
        printRow("start-up", judge -> medianOf(Stream.ofNullable(startUps.get(judge))));
        for (Example example : sample) {
            Program program = bench.programOf(example);
            for (Judge judge : Judge.values()) {
                secondsToFail(judge, program).ifPresent(time -> failures.add(new Failure(judge, example, time)));
            }
            printRow(
                    (example.isRight() ? "right: " : "wrong: ") + example.name(),
                    judge -> medianOf(times(judge, example::equals)));
        }
        Predicate<Example> wrong = example -> !example.isRight();
        printRow(
                "wrong ones caught, of " + sample.stream().filter(wrong).count(),
                judge -> times(judge, wrong).count());
        printRow(
                "right ones failed, of "
                        + sample.stream().filter(Example::isRight).count(),
                judge -> times(judge, Example::isRight).count());
        printRow("median seconds to catch one", judge -> medianOf(times(judge, wrong)));
        return List.of();
    }

    private OptionalDouble secondsToFail(Judge judge, Program program) throws IOException, InterruptedException {
        Double startUp = startUps.get(judge);
        boolean ours = judge == Judge.EXPLORE || judge == Judge.GRADE;
        try (Child child = new Child(commandOf(judge, program))) {
            if (!child.endsWithin(startUp == null ? (double) Cost.PATIENCE.toSeconds() : startUp + seconds) && !ours) {
                Games.finishesAnother(child, SECONDS_OF_GRACE);
            }
            int status = child.exitStatus().orElse(0);
            if (ours && status > 1) {
                throw child.fault("The grader broke");
            }
            return status == 0 ? OptionalDouble.empty() : OptionalDouble.of(child.seconds());
        }
    }

    private ProcessBuilder commandOf(Judge judge, Program program) throws IOException, InterruptedException {
        return switch (judge) {
            case EXPLORE -> bench.tools().explore(program);
            case FRAY -> bench.tools().thoroughFray(program);
            case LINCHECK -> bench.tools().lincheck(program);
            case STRESS -> bench.tools().stress(program);
            case GRADE -> Grader.gradeRight("robots", program.sources());
        };
    }

    private Stream<Double> times(Judge judge, Predicate<Example> among) {
        return failures.stream()
                .filter(failure -> failure.judge() == judge && among.test(failure.example()))
                .map(Failure::seconds);
    }

    private static String medianOf(Stream<Double> seconds) {
        List<Double> all = seconds.toList();
        return all.isEmpty() ? "-" : "%.1f".formatted(Median.of(all));
    }

    private static void printRow(String label, Function<Judge, Object> cell) {
        Stream.of(Judge.values()).forEach(judge -> System.out.printf("%9s ", cell.apply(judge)));
        System.out.println(" " + label);
    }
}
