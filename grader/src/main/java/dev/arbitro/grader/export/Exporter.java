package dev.arbitro.grader.export;

import dev.arbitro.grader.gradebook.Gradebook;
import java.io.IOException;
import java.nio.file.Path;

/** Writes one format. What it needs besides results is checked when it is made, before any grading. */
public interface Exporter {
    void write(Gradebook book, Path target) throws IOException;
}
