package dev.arbitro.grader.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.grader.export.Publication;
import dev.arbitro.grader.gradebook.ClassRegister;
import dev.arbitro.grader.gradebook.Gradebook;
import dev.arbitro.grader.grading.Grading;
import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.grading.Runners;
import dev.arbitro.grader.grading.Scorecard;
import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.input.Document;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.policy.CourseFile;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.result.Provenance;
import dev.arbitro.grader.store.Appeal;
import dev.arbitro.grader.store.Batch;
import dev.arbitro.grader.store.CourseFiles;
import dev.arbitro.grader.store.ResultsFolder;
import dev.arbitro.host.project.ProjectAssignment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** One command's work on a results folder, under one course file. */
public record GradingSession(LoadedAssignment loaded, Policy policy, ResultsFolder folder) {
    /** Where a results folder keeps a course project, which later commands could not find by its id. */
    private static final String KEPT_PROJECT = "store/project";

    public static Policy policyOf(CourseFiles courseFiles, LoadedAssignment loaded) {
        Document file = courseFiles.course() == null ? Installation.usualCourseFile(loaded) : courseFiles.course();
        return CourseFile.read(file, loaded.assignment(), Instant.now());
    }

    public static Policy policyOf(Batch stored, LoadedAssignment loaded) {
        Document file = stored.courseFiles().course();
        return scoringAs(
                stored,
                file == null
                        ? policyOf(stored.courseFiles(), loaded)
                        : CourseFile.readStored(file, loaded.assignment(), Instant.now()));
    }

    /** Runs that were stored before there were bands keep their scoring. */
    public static Policy scoringAs(Batch stored, Policy policy) {
        return stored.recordsNeeds() ? policy : policy.withoutBands();
    }

    public static LoadedAssignment assignmentOf(Path folder) throws IOException {
        String id = ResultsFolder.assignmentOf(WrongCall.existing(folder));
        Path kept = folder.resolve(KEPT_PROJECT);
        return Files.isDirectory(kept) ? Installation.loadFrom(kept.toAbsolutePath(), id) : Installation.load(id);
    }

    public static ResultsFolder open(Path folder, LoadedAssignment loaded, boolean asShard) throws IOException {
        ResultsFolder opened = ResultsFolder.open(folder, loaded.assignment().id(), asShard, Installation::note);
        if (loaded.assignment() instanceof ProjectAssignment) {
            byte[] plugin = Files.readAllBytes(
                    loaded.catalogue().jarOf(loaded.assignment().id()));
            String course = Installation.usualCourseFile(loaded).text();
            String stem = KEPT_PROJECT + "/" + loaded.assignment().id();
            opened.write(stem + ".jar", out -> out.write(plugin));
            opened.write(
                    stem + ".yml",
                    out -> out.write((course.isEmpty()
                                    ? "assignment: " + loaded.assignment().id()
                                    : course)
                            .getBytes(UTF_8)));
        }
        return opened;
    }

    /** Leaving such a test out by itself would change every grade without a word. */
    public static void requireSupport(Policy policy, LoadedAssignment loaded) {
        if (loaded.assignment() instanceof ProjectAssignment course) {
            String uses = policy.scenarios().stream()
                    .map(planned -> course.test(planned.id()))
                    .filter(test -> test.unsupported() != null)
                    .map(test -> test.id() + " uses " + test.unsupported() + ", which is not supported.\n")
                    .collect(Collectors.joining());
            if (!uses.isEmpty()) {
                throw new BadInput(uses + "Change these tests, or name them under skip in arbitro.yml.");
            }
        }
    }

    /** Otherwise every submission would be invalid, as compiled for a newer Java than it runs on. */
    public static void requireWorkersFor(Policy policy, LoadedAssignment loaded) {
        requireSupport(policy, loaded);
        if (policy.java() > loaded.jdk().version()) {
            throw new BadInput(("The course compiles for Java %d, but submissions would run on JDK %d in %s."
                            + " Set GRADER_JAVA_HOME to a JDK %1$d or newer.")
                    .formatted(
                            policy.java(), loaded.jdk().version(), loaded.jdk().home()));
        }
    }

    public Grading grading() throws InterruptedException {
        requireWorkersFor(policy, loaded);
        return new Grading(
                Runners.apart(loaded, Installation.prepareWorkers(loaded)), policy, folder, Grading.Listener.NONE);
    }

    public Gradebook bookOf(Batch batch, List<Appeal> appeals) {
        ClassRegister register = ClassRegister.read(batch.origins(), batch.courseFiles(), policy);
        return new Gradebook(folder, batch, appeals, new Scorecard(loaded.assignment(), policy), register);
    }

    /** Grades the appeals that still count with the present grader and scenarios. They keep their seeds. */
    public List<Appeal> renewAppeals(Batch batch) throws IOException, InterruptedException {
        List<Appeal> appeals = new ArrayList<>(folder.appeals());
        Collection<Appeal> standing =
                appeals.isEmpty() ? List.of() : bookOf(batch, appeals).appeals();
        if (!standing.isEmpty()) {
            Grading grading = grading();
            for (Appeal appeal : standing) {
                Provenance then = appeal.outcome().provenance();
                Provenance now = Installation.provenance(loaded, then.seed(), then.effort())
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
        // Show first: that finds a missing evaluation before the folder changes, and works on a full disk.
        show.accept(book);
        folder.keep(batch);
        folder.keep(appeals);
        delivery.print(Publication.write(book, folder));
        delivery.export(book);
        return book;
    }
}
