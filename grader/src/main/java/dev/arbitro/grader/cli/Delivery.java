package dev.arbitro.grader.cli;

import dev.arbitro.grader.export.Exporter;
import dev.arbitro.grader.export.Publication;
import dev.arbitro.grader.gradebook.Gradebook;
import dev.arbitro.grader.report.ClassReport;
import dev.arbitro.grader.report.Disclosure;
import dev.arbitro.grader.report.SubmissionReport;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.SubmissionResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Prints results, writes them where the options ask, and finds the exit code. */
record Delivery(List<Delivery.Target> targets, BigDecimal failUnder, boolean reveal, boolean onGitHub) {
    record Target(Exporter exporter, Path path) {}

    /** A table for a class, and the whole report for one submission. */
    void show(Gradebook book) {
        List<SubmissionResult> results = book.results().submissions();
        if (results.size() == 1 && book.paperwork().rosters().isEmpty()) {
            show(results.get(0), book);
        } else {
            print(ClassReport.lines(book.results()));
        }
    }

    /** Students see the log of their own CI job, so what is hidden stays so unless it is asked for. */
    void show(SubmissionResult result, Gradebook book) {
        String replay = Publication.replayCommand(book.results().assignment(), book.locationOf(result.id()));
        boolean whole = reveal || result.scenarios().stream().noneMatch(ScenarioResult::hidden);
        print(SubmissionReport.lines(whole ? result : Disclosure.toAuthors(result), replay));
    }

    /** GitHub would obey what a program has printed, unless it is told not to. */
    void print(List<String> lines) {
        String token = onGitHub ? UUID.randomUUID().toString() : "";
        if (onGitHub) {
            System.out.println("::stop-commands::" + token);
        }
        lines.forEach(System.out::println);
        if (onGitHub) {
            System.out.println("::" + token + "::");
        }
    }

    /** Returns the exit code. */
    int deliver(Gradebook book) throws IOException {
        for (Target target : targets) {
            target.exporter().write(book, target.path());
        }
        return book.results().submissions().stream()
                .mapToInt(this::exitCodeOf)
                .max()
                .orElse(Exit.OK);
    }

    private int exitCodeOf(SubmissionResult result) {
        if (result.score() == null) {
            return Exit.FAULT;
        }
        return result.score().movePointRight(2).compareTo(failUnder.multiply(result.maxScore())) < 0
                ? Exit.FOUND
                : Exit.OK;
    }

    Stream<Path> files() {
        return targets.stream().map(Target::path);
    }
}
