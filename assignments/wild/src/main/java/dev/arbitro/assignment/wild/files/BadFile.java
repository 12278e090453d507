package dev.arbitro.assignment.wild.files;

import java.io.IOException;
import java.nio.file.Path;

/** A file that cannot be used. The message names the file, the place in it and the cause. */
final class BadFile extends IOException {

    BadFile(Path file, String problem) {
        super(file + ": " + problem);
    }

    BadFile(Path file, int line, String problem) {
        this(file, "line " + line + ": " + problem);
    }
}
