package dev.arbitro.grader.grading;

import dev.arbitro.grader.intake.Build;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.launch.Sandbox;
import java.io.Closeable;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Hands out a runner for each submission. */
public final class Runners implements Closeable {
    /** What earlier versions leave in a worker's heap must not count against a later one. */
    private static final int VERSIONS_FOR_A_WORKER = 50;

    private final LoadedAssignment loaded;
    private final Sandbox sandbox;
    private final int mostBuilds;
    private final Queue<Lease> returned = new ConcurrentLinkedQueue<>();

    private Runners(LoadedAssignment loaded, Sandbox sandbox, int mostBuilds) {
        this.loaded = loaded;
        this.sandbox = sandbox;
        this.mostBuilds = mostBuilds;
    }

    /** Each submission gets new workers, so that none can affect another. There is nothing to close afterwards. */
    public static Runners apart(LoadedAssignment loaded, Sandbox sandbox) {
        return new Runners(loaded, sandbox, 1);
    }

    /** For versions of one person's own code. They share workers, since starting one costs more than most scenarios do. */
    public static Runners keptWarm(LoadedAssignment loaded, Sandbox sandbox) {
        return new Runners(loaded, sandbox, VERSIONS_FOR_A_WORKER);
    }

    LoadedAssignment loaded() {
        return loaded;
    }

    Sandbox sandbox() {
        return sandbox;
    }

    Lease lease(Build build, JvmOptions.Life life) throws IOException {
        Lease earlier = returned.poll();
        if (earlier == null) {
            return new Lease(new SubmissionRunner(loaded, sandbox, life, build), 1);
        }
        earlier.runner.switchTo(build);
        return new Lease(earlier.runner, earlier.builds + 1);
    }

    @Override
    public void close() throws IOException {
        for (Lease lease : returned) {
            lease.runner.close();
        }
    }

    /** A runner that is the caller's until this is closed. */
    final class Lease implements Closeable {
        final SubmissionRunner runner;
        private final int builds;

        private Lease(SubmissionRunner runner, int builds) {
            this.runner = runner;
            this.builds = builds;
        }

        @Override
        public void close() throws IOException {
            if (builds < mostBuilds) {
                returned.add(this);
            } else {
                runner.close();
            }
        }
    }
}
