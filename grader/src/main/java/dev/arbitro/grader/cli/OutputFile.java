package dev.arbitro.grader.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A file that a command will write. It is checked before the work starts, and replaced whole or not at all. */
record OutputFile(Path path) {
    static OutputFile at(Path path) {
        Path folder =
                requireNonNull(path.toAbsolutePath().normalize().resolve("..").normalize());
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new WrongCall("Cannot write " + path + ": " + folder + " cannot be made a folder.");
        }
        if (Files.isDirectory(path) || !Files.isWritable(Files.exists(path) ? path : folder)) {
            throw new WrongCall(
                    "Cannot write " + path + ": it is " + (Files.isDirectory(path) ? "a folder." : "read-only."));
        }
        return new OutputFile(path);
    }

    void write(byte[] content) throws IOException {
        // A device or a link, such as /dev/stdout, must be written through and not replaced.
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
            Files.write(path, content);
            return;
        }
        Path draft = path.resolveSibling(
                path.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            Files.write(draft, content);
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
