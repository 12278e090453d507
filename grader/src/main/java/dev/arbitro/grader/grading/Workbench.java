package dev.arbitro.grader.grading;

import dev.arbitro.grader.intake.Build;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.worker.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The plugin jar and the worker of one submission. Both end with it, so no submission can affect another. */
public final class Workbench implements AutoCloseable {
    private final Course course;
    private final Worker worker;
    private final Path jar;
    private List<String> notes = List.of();

    public Workbench(Course course, JvmOptions.Life life) throws IOException {
        this.course = course;
        this.worker = new Worker(course.jdk(), life);
        this.jar = Files.createTempFile("arbitro-", ".jar");
        jar.toFile().deleteOnExit();
    }

    public Request.Plugin prepare(Build build) throws InvalidSubmission, IOException {
        worker.start();
        notes = build.writeTo(jar, course.jdk().version());
        return new Request.Plugin(
                course.catalogue().folder().toString(), course.assignment().id(), jar.toString(), build.digest());
    }

    public List<String> notes() {
        return notes;
    }

    public Worker worker() {
        return worker;
    }

    @Override
    public void close() throws IOException {
        worker.close();
        Files.deleteIfExists(jar);
    }
}
