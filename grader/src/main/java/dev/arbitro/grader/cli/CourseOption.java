package dev.arbitro.grader.cli;

import dev.arbitro.grader.grading.Course;
import dev.arbitro.grader.input.Document;
import dev.arbitro.grader.policy.CourseFile;
import dev.arbitro.grader.policy.Policy;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The course file of a command that grades nothing. */
final class CourseOption {
    @Option(names = "--course", paramLabel = "FILE", description = "The course file, as for grade.")
    private @Nullable Path file;

    Document document(Course course) {
        return file == null ? Installation.usualCourseFile(course) : Document.read(WrongCall.existing(file));
    }

    Policy policy(Course course) {
        return CourseFile.read(document(course), course.assignment(), Instant.now());
    }
}
