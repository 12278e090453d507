package dev.arbitro.grader.input;

import dev.arbitro.spi.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A small text file of the instructor's.
 *
 * @param name the file's name, for messages
 */
public record Document(String name, String text) {
    private static final int MOST_BYTES = 20 << 20;

    public static Document read(Path file) {
        String name = String.valueOf(file.getFileName());
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException e) {
            throw new BadInput(file + (Files.isDirectory(file) ? " is a folder, not a file." : " cannot be read."));
        }
        if (bytes.length > MOST_BYTES) {
            throw new BadInput(name + " is larger than " + (MOST_BYTES >> 20) + " MB.");
        }
        String text = TextFile.decode(bytes);
        if (text.indexOf('\0') >= 0) {
            throw new BadInput(name + " is not plain text. If it is a workbook, save it as CSV.");
        }
        if (text.isBlank()) {
            throw new BadInput(name + " is empty.");
        }
        return new Document(name, text);
    }

    /** Takes a line counted from 1. */
    public String placeOf(long line) {
        return name + ", line " + line;
    }
}
