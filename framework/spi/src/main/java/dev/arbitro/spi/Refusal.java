package dev.arbitro.spi;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** A {@link Command} cannot use what it was given. The grader prints the message, which names the cause, and exits 2. */
public class Refusal extends Exception {
    public Refusal(String message) {
        super(message);
    }

    /** For a file of the user's that cannot be read or written. The JDK's own message is often the bare path. */
    public static Refusal of(IOException failure) {
        if (failure instanceof NoSuchFileException missing) {
            return new Refusal(missing.getFile() + ": no such file or folder");
        }
        if (failure instanceof AccessDeniedException denied) {
            return new Refusal(denied.getFile() + ": permission denied");
        }
        if (failure instanceof FileAlreadyExistsException taken) {
            return new Refusal(taken.getFile() + ": a file of that name is in the way");
        }
        return new Refusal(String.valueOf(failure.getMessage()));
    }
}
