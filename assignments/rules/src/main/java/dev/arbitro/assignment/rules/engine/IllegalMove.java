package dev.arbitro.assignment.rules.engine;

/** A path breaks the rules. The message says how. */
public final class IllegalMove extends Exception {
    public IllegalMove(String reason) {
        super(reason);
    }
}
