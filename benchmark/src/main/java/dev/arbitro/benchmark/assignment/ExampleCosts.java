package dev.arbitro.benchmark.assignment;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Grader;
import dev.arbitro.benchmark.measure.Median;
import dev.arbitro.grader.grading.Expectation;
import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.host.plugin.InvalidSubmission;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** What each example of an assignment costs beside its reference, and how much of that goes to finding causes. */
public final class ExampleCosts {
    /** The machine's speed drifts, so an example that seems this costly is timed in turns with the reference. */
    private static final double WORTH_REPEATING = 2;

    private static final int ROUNDS = 3;

    private record Row(Expectation example, double timesTheReference, DiagnosisTime time) {}

    private record Grading(double processorSeconds, List<String> played) {}

    private final LoadedAssignment loaded;
    private final Handin reference;
    private double ofReference;

    private ExampleCosts(LoadedAssignment loaded, Handin reference) throws IOException, InterruptedException {
        this.loaded = loaded;
        this.reference = reference;
        this.ofReference = grade(reference).processorSeconds();
    }

    /** Takes an assignment, and then the examples if not all. */
    public static void main(String[] arguments) throws IOException, InterruptedException, InvalidSubmission {
        LoadedAssignment loaded = Installation.load(arguments[0]);
        List<String> only = List.of(arguments).subList(1, arguments.length);
        List<Row> rows = new ArrayList<>();
        System.out.printf("%-44s %10s %16s%n", arguments[0], "times ref.", "diagnosis adds");
        try (FileSystem plugin = FileSystems.newFileSystem(loaded.catalogue().jarOf(arguments[0]))) {
            Path folder = plugin.getPath("/examples");
            List<Expectation> examples = Expectation.read(folder.resolve("expected.tsv"));
            ExampleCosts costs = new ExampleCosts(loaded, examples.get(0).handinIn(folder));
            for (Expectation example : examples) {
                if (only.isEmpty() || only.contains(example.example())) {
                    Row row = costs.measure(example, example.handinIn(folder));
                    rows.add(row);
                    System.out.printf(
                            "%-44s %10.2f %15.1f%%%n",
                            example.example(),
                            row.timesTheReference(),
                            100 * row.time().added());
                }
            }
        }
        System.out.println();
        summarise("Times the reference", rows, Row::timesTheReference);
        for (boolean right : new boolean[] {true, false}) {
            summarise(
                    "Percent that diagnosis adds to a " + (right ? "right" : "wrong") + " answer",
                    rows.stream()
                            .filter(row -> hasNoError(row.example()) == right)
                            .toList(),
                    row -> 100 * row.time().added());
        }
    }

    private Row measure(Expectation example, Handin handin)
            throws IOException, InterruptedException, InvalidSubmission {
        Grading first = grade(handin);
        double ratio = first.processorSeconds() / ofReference;
        if (ratio > WORTH_REPEATING) {
            double[] ratios = new double[ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                ofReference = grade(reference).processorSeconds();
                ratios[round] = grade(handin).processorSeconds() / ofReference;
            }
            ratio = Median.of(ratios);
        }
        return new Row(example, ratio, DiagnosisTime.of(loaded, handin, first.played()));
    }

    /** With one worker, as in a class. */
    private Grading grade(Handin handin) throws IOException, InterruptedException {
        Path folder = copyOf(handin);
        Path json = folder.resolve("results.json");
        Cost cost = Cost.of(Grader.command(
                "grade", loaded.assignment().id(), folder.toString(), "--single", "--jobs=1", "--json=" + json));
        List<String> played = new ArrayList<>();
        for (JsonNode scenario : Grader.results(json).at("/submissions/0/scenarios")) {
            if (!scenario.get("verdict").asText().equals("skipped")) {
                played.add(scenario.get("id").asText());
            }
        }
        PathUtils.deleteDirectory(folder);
        return new Grading(cost.processorSeconds(), played);
    }

    /** The command line cannot read inside the assignment's jar. */
    private static Path copyOf(Handin handin) throws IOException {
        Path folder = Files.createTempDirectory("arbitro-");
        for (Path path : handin.paths()) {
            try (Stream<Path> files = Files.walk(path)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Files.copy(file, folder.resolve(String.valueOf(file.getFileName())));
                }
            }
        }
        return folder;
    }

    private static boolean hasNoError(Expectation example) {
        return example.isRight() || example.expected().contains("incomplete");
    }

    private static void summarise(String what, List<Row> rows, ToDoubleFunction<Row> figure) {
        rows.stream()
                .max(Comparator.comparingDouble(figure))
                .ifPresent(worst -> System.out.printf(
                        "%s: median %.2f, most %.2f (%s)%n",
                        what,
                        Median.of(rows.stream().mapToDouble(figure).toArray()),
                        figure.applyAsDouble(worst),
                        worst.example().example()));
    }
}
