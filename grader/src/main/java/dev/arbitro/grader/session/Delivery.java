package dev.arbitro.grader.session;

import dev.arbitro.grader.export.Exporter;
import dev.arbitro.grader.gradebook.Gradebook;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.report.ClassReport;
import dev.arbitro.grader.report.Disclosure;
import dev.arbitro.grader.report.SubmissionReport;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.result.ScenarioResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** What becomes of results: how they are printed, where they are exported, and which score is too low. */
public record Delivery(List<Delivery.Target> targets, BigDecimal failUnder, boolean reveal, boolean onGitHub) {
    /** An export, and its file or folder. */
    public record Target(Exporter exporter, Path path) {}

    /** A table for a class, and the whole report for one submission. */
    public void show(Gradebook book) {
        book.soleResult().ifPresentOrElse(result -> show(result, book), () -> print(ClassReport.lines(book.results())));
    }

    public void show(SubmissionResult result, Gradebook book) {
        String replay = FindingReport.replayCommand(
                Installation.nameOf(book.results().assignment()), book.locationOf(result.id()));
        print(SubmissionReport.lines(asShown(result), replay));
    }

    /** Students see their own CI job's log and whether it failed, so what is hidden stays so unless it is asked for. */
    public SubmissionResult asShown(SubmissionResult result) {
        boolean whole = reveal || result.scenarios().stream().noneMatch(ScenarioResult::hidden);
        return whole ? result : Disclosure.toAuthors(result);
    }

    /** On GitHub, workflow commands are switched off meanwhile, since a submission could print one. */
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

    public void export(Gradebook book) throws IOException {
        for (Target target : targets) {
            target.exporter().write(book, target.path());
        }
    }

    public boolean isTooLow(BigDecimal score, BigDecimal maxScore) {
        return score.movePointRight(2).compareTo(failUnder.multiply(maxScore)) < 0;
    }

    public Stream<Path> files() {
        return targets.stream().map(Target::path);
    }
}
