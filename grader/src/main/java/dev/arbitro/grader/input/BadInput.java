package dev.arbitro.grader.input;

/** A file or folder of the instructor's cannot be used. The message says where, and what to change. */
public final class BadInput extends RuntimeException {
    public BadInput(String message) {
        super(message);
    }
}
