package dev.arbitro.grader.sitting;

import dev.arbitro.grader.export.Publication;
import dev.arbitro.grader.gradebook.Gradebook;
import dev.arbitro.grader.gradebook.Register;
import dev.arbitro.grader.grading.Course;
import dev.arbitro.grader.grading.Grading;
import dev.arbitro.grader.grading.Scorecard;
import dev.arbitro.grader.input.Document;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.policy.CourseFile;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.store.Appeal;
import dev.arbitro.grader.store.Batch;
import dev.arbitro.grader.store.Paperwork;
import dev.arbitro.grader.store.ResultsFolder;
import dev.arbitro.host.result.Provenance;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** One command's work on a results folder, under one course file. */
public record Sitting(Course course, Policy policy, ResultsFolder folder) {
    public static Policy policyOf(Paperwork paperwork, Course course) {
        Document file = paperwork.course() == null ? Installation.usualCourseFile(course) : paperwork.course();
        return CourseFile.read(file, course.assignment(), Instant.now());
    }

    public static Course courseOf(Path folder) throws IOException {
        return Installation.course(ResultsFolder.assignmentOf(WrongCall.existing(folder)));
    }

    public static ResultsFolder open(Path folder, Course course, boolean asShard) throws IOException {
        return ResultsFolder.open(folder, course.assignment().id(), asShard, Installation::note);
    }

    public Grading grading() throws InterruptedException {
        return new Grading(course, Installation.prepareWorkers(course), policy, folder);
    }

    public Gradebook bookOf(Batch batch, List<Appeal> appeals) {
        Register register = Register.read(batch.origins(), batch.paperwork(), policy);
        return new Gradebook(folder, batch, appeals, new Scorecard(course.assignment(), policy), register);
    }

    /** Brings the appeals that still count up to the grader and the scenarios of the class. They keep their seeds. */
    public List<Appeal> renewAppeals(Batch batch) throws IOException, InterruptedException {
        List<Appeal> appeals = new ArrayList<>(folder.appeals());
        Collection<Appeal> standing =
                appeals.isEmpty() ? List.of() : bookOf(batch, appeals).appeals();
        if (!standing.isEmpty()) {
            Grading grading = grading();
            for (Appeal appeal : standing) {
                Provenance then = appeal.outcome().provenance();
                Provenance now = Installation.provenance(course, then.seed(), then.effort())
                        .of(then.sha256());
                appeals.set(appeals.indexOf(appeal), appeal.with(grading.gradeKept(now, appeal.round())));
            }
        }
        return appeals;
    }

    /** Makes these the folder's results, prints what that changes, and exports them. */
    public Gradebook publish(Batch batch, List<Appeal> appeals, Delivery delivery, Consumer<Gradebook> show)
            throws IOException {
        Gradebook book = bookOf(batch, appeals);
        // Showing comes first: it finds any run that is lacking before the folder changes, and needs no room on the
        // disk.
        show.accept(book);
        folder.keep(batch);
        folder.keep(appeals);
        delivery.print(Publication.write(book, folder));
        delivery.export(book);
        return book;
    }
}
