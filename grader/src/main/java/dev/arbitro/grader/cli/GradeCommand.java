package dev.arbitro.grader.cli;

import dev.arbitro.grader.cli.options.ClassOptions;
import dev.arbitro.grader.gradebook.Gradebook;
import dev.arbitro.grader.grading.Grading;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.grader.intake.SourceWatcher;
import dev.arbitro.grader.session.Delivery;
import dev.arbitro.grader.session.GradingSession;
import dev.arbitro.grader.session.Watch;
import dev.arbitro.grader.store.Batch;
import dev.arbitro.grader.store.CourseFiles;
import dev.arbitro.grader.store.ResultsFolder;
import dev.arbitro.grader.store.Shard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code grader grade}. */
@Command(
        name = "grade",
        description =
                "Grades submissions: plugin jars, .java files, source folders, folders of those, or a download from Moodle, Canvas or Gradescope.")
@CompilesSubmissions
final class GradeCommand implements Callable<Integer> {
    private static final Pattern SHARD = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    private interface WholeGrading {
        Batch doIn(GradingSession session) throws IOException, InterruptedException;
    }

    @Mixin
    private ClassOptions options = new ClassOptions();

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Grades the Ith of N parts of the class, counted from 1. See: grader merge")
    private @Nullable String shard;

    @Option(names = "--watch", description = "Grades again whenever a source is saved, until Ctrl-C.")
    private boolean watch;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (watch) {
            SourceWatcher work = new SourceWatcher(options.paths());
            while (true) {
                try (Watch kept = new Watch(options.assignment(), work)) {
                    gradeOnEverySave(kept, work);
                }
            }
        }
        try (ClassOptions.Prepared job = options.prepare()) {
            return grade(job, session -> gradeEach(job, session, job.handins()));
        }
    }

    /** Returns when the assignment itself has changed. */
    private void gradeOnEverySave(Watch kept, SourceWatcher work) throws IOException, InterruptedException {
        do {
            try (ClassOptions.Prepared job = options.prepare(kept.loaded())) {
                grade(
                        job,
                        session -> job.handins().size() == 1
                                ? gradeWatched(job, session, kept)
                                : gradeEach(job, session, job.handins()));
                System.out.println("\nWaiting for a change. Ctrl-C ends this.");
            } catch (Grading.Abandoned outdated) {
                System.out.println("\nThe code has changed, so this starts again.");
            }
            work.awaitChange();
            System.out.println();
        } while (!kept.isOutdated());
    }

    private int grade(ClassOptions.Prepared job, WholeGrading whole) throws IOException, InterruptedException {
        if (shard != null) {
            return gradeShard(job, shard);
        }
        try (ResultsFolder folder = open(job, false)) {
            GradingSession session = new GradingSession(job.loaded(), job.policy(), folder);
            Batch batch = whole.doIn(session);
            Delivery delivery = job.delivery();
            return options.out() == null
                    ? showAndDeliver(session.bookOf(batch, List.of()), delivery)
                    : Exit.of(session.publish(batch, session.renewAppeals(batch), delivery, delivery::show), delivery);
        }
    }

    private Batch gradeWatched(ClassOptions.Prepared job, GradingSession session, Watch kept)
            throws IOException, InterruptedException {
        Batch batch = kept.gradingOf(job.handins().get(0), session, job.delivery())
                .gradeAll(
                        job.handins(),
                        job.provenance(),
                        job.courseFiles(),
                        options.grading().pool(() -> {}));
        System.out.println();
        return batch;
    }

    private int gradeShard(ClassOptions.Prepared job, String which) throws IOException, InterruptedException {
        Matcher parts = SHARD.matcher(which);
        int number = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
        if (number < 1 || number > Integer.parseInt(parts.group(2))) {
            throw new WrongCall("--shard takes I/N, with I from 1 to N, not " + which + ".");
        }
        int count = Integer.parseInt(parts.group(2));
        try (ResultsFolder folder = open(job, true)) {
            folder.beginShard(number, count);
            GradingSession session = new GradingSession(job.loaded(), job.policy(), folder);
            Batch batch = gradeEach(job, session, Shard.share(job.handins(), number, count));
            folder.keep(new Shard(
                    number, count, job.handins().stream().map(Handin::id).toList(), batch));
            // Rosters, extensions and marks apply only to the whole class, so a shard is shown without them.
            Batch part = batch.with(new CourseFiles(job.courseFiles().course(), List.of(), null, null));
            return showAndDeliver(session.bookOf(part, List.of()), job.delivery());
        }
    }

    private ResultsFolder open(ClassOptions.Prepared job, boolean asShard) throws IOException {
        Path out = options.out();
        return out == null ? ResultsFolder.temporary() : GradingSession.open(out, job.loaded(), asShard);
    }

    private Batch gradeEach(ClassOptions.Prepared job, GradingSession session, List<Handin> handins)
            throws IOException, InterruptedException {
        Grading grading = session.grading();
        Batch batch = options.grading()
                .showingProgress(
                        handins.size(), pool -> grading.gradeAll(handins, job.provenance(), job.courseFiles(), pool));
        if (options.out() != null) {
            Installation.note(batch.timing().ran() + " of " + handins.size() + " submissions had to be run.");
        }
        return batch;
    }

    private static int showAndDeliver(Gradebook book, Delivery delivery) throws IOException {
        delivery.show(book);
        delivery.export(book);
        return Exit.of(book, delivery);
    }
}
