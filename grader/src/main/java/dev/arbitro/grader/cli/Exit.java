package dev.arbitro.grader.cli;

/** The exit codes. */
final class Exit {
    static final int OK = 0;

    /** A score is too low, an error was shown, or an example missed its verdict. */
    static final int FOUND = 1;

    static final int WRONG_CALL = 2;
    static final int FAULT = 3;

    private Exit() {}
}
