package dev.arbitro.assignment.robots;

/** What a robot does after it has crashed. */
public enum Variant {
    /** It goes on reporting and waiting in every turn, without using the board. */
    CRASHED_ROBOTS_STAY,
    /** It calls {@code robot_termina}, reports once more, and its thread ends. */
    CRASHED_ROBOTS_LEAVE
}
