package dev.arbitro.api.rules;

/** A text is faulty. The message says what was expected, and does not repeat the position. */
public class TextException extends Exception {
    private final int line;
    private final int column;

    /** Lines and columns count from 1. */
    public TextException(int line, int column, String message) {
        super(message);
        this.line = line;
        this.column = column;
    }

    public final int line() {
        return line;
    }

    public final int column() {
        return column;
    }
}
