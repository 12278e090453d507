package dev.arbitro.grader.store;

import dev.arbitro.grader.input.BadInput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A file that a command will write. It is checked before the work starts, and replaced whole or not at all. */
public record OutputFile(Path path) {
    public static OutputFile at(Path path) {
        Path folder = folderOf(path);
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BadInput("Cannot write " + path + ": " + folder + " cannot be made a folder.");
        }
        if (Files.isDirectory(path) || !Files.isWritable(Files.exists(path) ? path : folder)) {
            throw new BadInput(
                    "Cannot write " + path + ": it is " + (Files.isDirectory(path) ? "a folder." : "read-only."));
        }
        return new OutputFile(path);
    }

    public void write(AtomicFile.Content content) throws IOException {
        // A device or a link, such as /dev/stdout, must be written through and not replaced.
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path))) {
                content.writeTo(out);
            }
        } else {
            AtomicFile.write(path, folderOf(path), content);
        }
    }

    private static Path folderOf(Path path) {
        return path.toAbsolutePath().normalize().resolve("..").normalize();
    }
}
