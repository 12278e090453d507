package dev.arbitro.assignment.flags.field;

/** What the events of both games read and change. */
public enum Part {
    FIELD,
    /** All else that a referee knows. */
    GAME
}
