package dev.arbitro.spi;

import java.util.List;
import java.util.Optional;

/**
 * Where a {@link Command} meets its user. Text may hold ANSI colour codes: they are left out when the output is not a
 * terminal or {@code NO_COLOR} is set. The terminal is restored however the command ends. Only the host implements it.
 */
public interface Terminal {
    /** False for a pipe or a file, where nobody watches, so a command should not pause or animate. */
    boolean isInteractive();

    /** For a pipe or a file, more than any picture needs. */
    int columns();

    int rows();

    /** Prints a line that stays. It ends the showing of frames. */
    void print(String line);

    /** Replaces the whole screen with a frame, cut to fit. Into a pipe or a file, it prints the lines. */
    void show(List<String> frame);

    /**
     * Waits for one key: a character, or {@code up}, {@code down}, {@code left} or {@code right} for an arrow. Returns
     * nothing at the end of the input.
     */
    Optional<String> readKey();

    /** Asks for a line, below the frame if one is shown. Returns nothing at the end of the input. */
    Optional<String> readLine(String prompt);
}
