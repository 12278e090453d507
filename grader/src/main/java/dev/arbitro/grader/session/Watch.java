package dev.arbitro.grader.session;

import dev.arbitro.grader.grading.Grading;
import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.grading.Runners;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.grader.intake.SourceWatcher;
import dev.arbitro.grader.report.RunningReport;
import dev.arbitro.host.report.FindingReport;
import java.io.Closeable;
import java.io.IOException;

/** What {@code --watch} keeps from one save to the next, for as long as the assignment stays the same. */
public final class Watch implements Closeable {
    private final String name;
    private final SourceWatcher work;
    private final LoadedAssignment loaded;
    private final String edition;
    private final Runners runners;

    /** Takes an assignment's id, or the folder of a course project. */
    public Watch(String name, SourceWatcher work) throws IOException, InterruptedException {
        this.name = name;
        this.work = work;
        this.loaded = Installation.load(name);
        this.edition = Installation.editionOf(name, loaded);
        this.runners = Runners.keptWarm(loaded, Installation.prepareWorkers(loaded));
    }

    public LoadedAssignment loaded() {
        return loaded;
    }

    public boolean isOutdated() throws IOException {
        return !edition.equals(Installation.editionOf(name, loaded));
    }

    /** For one person's submission. It shows each scenario as it ends, and is abandoned after another save. */
    public Grading gradingOf(Handin handin, GradingSession session, Delivery delivery) {
        RunningReport report =
                new RunningReport(FindingReport.replayCommand(name, handin.location()), delivery.reveal());
        return new Grading(runners, session.policy(), session.folder(), soFar -> {
            if (work.hasChanged()) {
                throw new Grading.Abandoned();
            }
            delivery.print(report.newsIn(soFar));
        });
    }

    @Override
    public void close() throws IOException {
        runners.close();
    }
}
