package dev.arbitro.grader.cli;

import dev.arbitro.grader.cli.options.GradingOptions;
import dev.arbitro.grader.grading.Expectation;
import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.report.ClassReport;
import dev.arbitro.grader.report.SubmissionReport;
import dev.arbitro.grader.report.TestReview;
import dev.arbitro.grader.result.Results;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.grader.session.GradingSession;
import dev.arbitro.grader.store.CourseFiles;
import dev.arbitro.host.project.ProjectAssignment;
import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.report.SourceLine;
import dev.arbitro.host.report.Table;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code grader check}. */
@Command(
        name = "check",
        description =
                "Grades an assignment's own examples, and compares them with their expected verdicts. For a course project it also reviews the tests.")
@CompilesSubmissions
final class CheckCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ASSIGNMENT")
    private String assignment = "";

    @Option(
            names = "--seeds",
            paramLabel = "COUNT",
            description = "Grades each example on this many seeds in a row. Default: 1.")
    private int seeds = 1;

    @Option(names = "--only", split = ",", paramLabel = "EXAMPLE", description = "Checks only these examples.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--reports", description = "Prints each example's report too.")
    private boolean reports;

    @Option(
            names = "--mutants",
            description =
                    "Breaks the right examples one small change at a time, and lists the changes that keep full marks.")
    private boolean mutants;

    @Mixin
    private GradingOptions options = new GradingOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        LoadedAssignment loaded = Installation.load(assignment);
        if (seeds < 1) {
            throw new WrongCall("--seeds must be at least 1, not " + seeds + ".");
        }
        if (mutants && (seeds > 1 || reports)) {
            throw new WrongCall("--mutants cannot be used with "
                    + (reports ? "--reports." : "--seeds. Choose one seed with --seed."));
        }
        try (FileSystem plugin = FileSystems.newFileSystem(
                loaded.catalogue().jarOf(loaded.assignment().id()))) {
            Path table = plugin.getPath("/examples/expected.tsv");
            if (loaded.assignment() instanceof ProjectAssignment project && !mutants) {
                return checkProject(loaded, project, plugin);
            }
            if (!Files.exists(table)) {
                throw new WrongCall("The assignment " + assignment + " has no examples/expected.tsv.");
            }
            List<Expectation> all = Expectation.read(table);
            List<Expectation> expectations = chosenOf(all);
            if (mutants) {
                return new MutantCheck(loaded, options, plugin.getPath("/examples")).run(all, only);
            }
            Policy policy = Policy.usual(loaded.assignment());
            return compare(expectations, options.grade(loaded, policy, examplesOf(expectations, plugin), seeds));
        }
    }

    private int checkProject(LoadedAssignment loaded, ProjectAssignment project, FileSystem plugin)
            throws IOException, InterruptedException {
        Policy policy = GradingSession.policyOf(CourseFiles.NONE, loaded);
        GradingSession.requireWorkersFor(policy, loaded);
        Path table = plugin.getPath("/examples/expected.tsv");
        List<Expectation> expectations = chosenOf(Files.exists(table) ? Expectation.read(table) : List.of());
        List<Handin> handins = new ArrayList<>(examplesOf(expectations, plugin));
        // The skeleton is supplied to a submission that has nothing of its own.
        Path untouched = Files.writeString(Files.createTempFile("arbitro-", ".java"), "class Untouched {}");
        untouched.toFile().deleteOnExit();
        handins.add(new Handin("skeleton", "skeleton", List.of(untouched)));
        List<Results> bySeed = options.grade(loaded, policy, handins, seeds);
        List<SubmissionResult> results = bySeed.get(0).submissions();
        List<SubmissionResult> right = IntStream.range(0, expectations.size())
                .filter(row -> expectations.get(row).isRight())
                .mapToObj(results::get)
                .toList();
        TestReview.lines(
                        policy.scenarios().stream()
                                .map(planned -> project.test(planned.id()))
                                .toList(),
                        results.get(results.size() - 1),
                        right)
                .forEach(System.out::println);
        if (expectations.isEmpty()) {
            return bySeed.get(0).hasFault() ? Exit.FAULT : Exit.OK;
        }
        System.out.println();
        return compare(expectations, bySeed);
    }

    private static List<Handin> examplesOf(List<Expectation> expectations, FileSystem plugin) throws IOException {
        List<Handin> examples = new ArrayList<>();
        for (Expectation expectation : expectations) {
            examples.add(expectation.handinIn(plugin.getPath("/examples")));
        }
        return examples;
    }

    private List<Expectation> chosenOf(List<Expectation> all) {
        for (String name : only) {
            if (all.stream().noneMatch(expectation -> expectation.example().equals(name))) {
                throw new WrongCall("The assignment " + assignment + " has no example " + name + ".");
            }
        }
        return all.stream()
                .filter(each -> only.isEmpty() || only.contains(each.example()))
                .toList();
    }

    private int compare(List<Expectation> expectations, List<Results> bySeed) {
        Table table = new Table(2).row("", "example", "score", "found", "expected");
        int hits = 0;
        for (int index = 0; index < expectations.size(); index++) {
            Expectation expectation = expectations.get(index);
            int row = index;
            Optional<Results> miss = bySeed.stream()
                    .filter(results ->
                            !expectation.isMetBy(results.submissions().get(row)))
                    .findFirst();
            SubmissionResult shown = miss.orElse(bySeed.get(0)).submissions().get(index);
            if (reports) {
                SubmissionReport.lines(shown, FindingReport.replayCommand(assignment, shown.id()))
                        .forEach(System.out::println);
                System.out.println();
            }
            hits += miss.isEmpty() ? 1 : 0;
            table.row(
                    miss.map(results -> "MISS on seed " + results.seed()).orElse("ok"),
                    shown.id(),
                    ClassReport.scoreOf(shown),
                    Expectation.verdictOf(shown)
                            + expectation
                                    .faultyLines()
                                    .wrongCauseIn(shown)
                                    .map(cause -> ", blamed on " + SourceLine.of(cause))
                                    .orElse(""),
                    String.join("|", expectation.expected()));
        }
        table.lines().forEach(System.out::println);
        System.out.println();
        System.out.println(hits + " of " + expectations.size() + " examples get their verdict"
                + (bySeed.size() > 1 ? " on " + bySeed.size() + " seeds." : "."));
        printDiagnosed(expectations, bySeed.get(0).submissions());
        if (bySeed.stream().anyMatch(Results::hasFault)) {
            return Exit.FAULT;
        }
        return hits < expectations.size() ? Exit.FOUND : Exit.OK;
    }

    private static void printDiagnosed(List<Expectation> expectations, List<SubmissionResult> results) {
        List<Boolean> diagnosed = IntStream.range(0, expectations.size())
                .filter(row -> expectations.get(row).faultyLines().isOfConcurrency())
                .mapToObj(row -> expectations.get(row).faultyLines().isDiagnosedIn(results.get(row)))
                .toList();
        if (!diagnosed.isEmpty()) {
            System.out.println(Collections.frequency(diagnosed, true) + " of " + diagnosed.size()
                    + " labelled concurrency mistakes get their cause.");
        }
    }
}
