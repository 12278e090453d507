package dev.arbitro.benchmark;

import dev.arbitro.grader.cli.Installation;
import dev.arbitro.grader.grading.Course;
import dev.arbitro.grader.intake.Build;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.plugin.InvalidSubmission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Builds the submission in the folder that is its argument, and measures it on the JDK that workers use. */
public final class Benchmark {
    private Benchmark() {}

    public static void main(String[] arguments) throws InvalidSubmission, IOException, InterruptedException {
        Course course = Installation.course("robots");
        Path jar = Files.createTempFile("arbitro-", ".jar");
        jar.toFile().deleteOnExit();
        Handin submission = new Handin("benchmark", arguments[0], List.of(Path.of(arguments[0])));
        Build.of(submission, course.assignment()).writeTo(jar, course.jdk().version());
        ProcessBuilder measurement = JvmOptions.command(course.jdk(), JvmOptions.Life.LONG, Measurement.class)
                .inheritIO();
        measurement.command().add(jar.toString());
        System.exit(measurement.start().waitFor());
    }
}
