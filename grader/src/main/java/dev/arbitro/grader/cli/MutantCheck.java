package dev.arbitro.grader.cli;

import dev.arbitro.grader.cli.options.GradingOptions;
import dev.arbitro.grader.grading.Bench;
import dev.arbitro.grader.grading.Expectation;
import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.mutation.Example;
import dev.arbitro.grader.mutation.Examples;
import dev.arbitro.grader.mutation.Fate;
import dev.arbitro.grader.mutation.Listing;
import dev.arbitro.grader.mutation.Reasons;
import dev.arbitro.grader.mutation.Trials;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.session.GradingSession;
import dev.arbitro.grader.store.CourseFiles;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.project.ProjectAssignment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * {@code grader check --mutants}.
 *
 * @param folder holds all examples
 */
record MutantCheck(LoadedAssignment loaded, GradingOptions options, Path folder) {
    /** Takes the names given with {@code --only}, and returns the exit code. */
    int run(List<Expectation> all, List<String> only) throws IOException, InterruptedException {
        Set<String> chosen = chosenOf(all, only);
        Listing listing =
                new Listing(Reasons.in(folder), name -> only.isEmpty() || only.contains(name), System.out::println);
        Policy policy = loaded.assignment() instanceof ProjectAssignment
                ? GradingSession.policyOf(CourseFiles.NONE, loaded)
                : Policy.usual(loaded.assignment());
        GradingSession.requireWorkersFor(policy, loaded);
        List<Example> examples = Examples.read(loaded, policy, folder, all, chosen);
        int total = examples.stream().mapToInt(each -> each.mutants().size()).sum();
        int done = 0;
        try (Bench bench = new Bench(
                loaded,
                policy,
                Installation.prepareWorkers(loaded),
                options.provenance(loaded, policy.seed(), policy.effort()))) {
            Trials trials = new Trials(bench);
            for (Example example : examples) {
                System.err.println("Trying " + example.mutants().size() + " of " + total + " mutants, in "
                        + example.name() + ". Done: " + done + ".");
                check(example, trials, listing);
                done += example.mutants().size();
            }
        }
        listing.finish();
        return listing.hasFault() ? Exit.FAULT : listing.hasFinding() ? Exit.FOUND : Exit.OK;
    }

    private static Set<String> chosenOf(List<Expectation> all, List<String> only) {
        Set<String> right = all.stream()
                .filter(Expectation::isRight)
                .map(Expectation::example)
                .collect(Collectors.toSet());
        for (String name : only) {
            if (!right.contains(name)) {
                throw new WrongCall("--mutants breaks right examples, and " + name + " is not listed as one.");
            }
        }
        if (right.isEmpty()) {
            throw new WrongCall("--mutants breaks right examples, and examples/expected.tsv lists none.");
        }
        return only.isEmpty() ? right : Set.copyOf(only);
    }

    private void check(Example example, Trials trials, Listing listing) throws IOException, InterruptedException {
        Bench.Graded original;
        try {
            original = trials.original(example);
        } catch (Worker.Broken broken) {
            throw new IOException("on the example " + example.name() + ": " + broken.getMessage(), broken);
        }
        if (!example.expectation().isMetBy(original.result())) {
            listing.addNotRight(example.name(), Expectation.verdictOf(original.result()));
            return;
        }
        List<Fate> fates = options.showingProgress(
                example.mutants().size(),
                pool -> pool.map(example.mutants(), mutant -> trials.of(mutant, example, original)));
        listing.add(example.mutants(), fates, example.repeated());
    }
}
