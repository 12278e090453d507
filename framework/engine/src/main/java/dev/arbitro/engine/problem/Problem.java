package dev.arbitro.engine.problem;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something that went wrong in a run.
 *
 * @param subject tells apart problems of one kind: a referee's rule, or the field of a race
 * @param message worded late, because only a traced run knows the names of things
 * @param place the line that throws or polls, if it is such a problem
 */
public record Problem(
        Kind kind,
        Severity severity,
        String subject,
        Function<Names, String> message,
        @Nullable String help,
        @Nullable Place place) {
    private static final String LEFTOVER = "left running";

    public Problem(Kind kind, boolean error, String subject, Function<Names, String> message, @Nullable String help) {
        this(kind, error ? Severity.ERROR : Severity.WARNING, subject, message, help, null);
    }

    /** The ways in which a run goes wrong. */
    public enum Kind {
        VIOLATION,
        DEADLOCK,
        EXCEPTION,
        BUSY_WAIT,
        RACE,
        LIMIT,
        FORBIDDEN,
        /** The program reached an API for which the engine has no model. It says nothing about the program. */
        UNMODELLED;

        public boolean dependsOnTiming() {
            return this != FORBIDDEN && this != UNMODELLED;
        }

        public boolean keepsThreadsFromEnding() {
            return this == DEADLOCK || this == BUSY_WAIT || this == LIMIT;
        }
    }

    /** How much a problem counts. */
    public enum Severity {
        ERROR,
        WARNING,
        /** Only a warning, because it comes of a long wait for a thread or a task that timed out. */
        EXCUSED
    }

    public static Problem error(Kind kind, String message, @Nullable String help) {
        return new Problem(kind, true, "", names -> message, help);
    }

    public boolean error() {
        return severity == Severity.ERROR;
    }

    public boolean excused() {
        return severity == Severity.EXCUSED;
    }

    /** The same problem as only a warning. */
    public Problem asWarning() {
        return new Problem(kind, Severity.WARNING, subject, message, help, place);
    }

    /** The same problem as the warning that a long wait may time out. */
    public Problem asExcused() {
        return new Problem(kind, Severity.EXCUSED, subject, message, help, place);
    }

    public Problem at(@Nullable Place line) {
        return new Problem(kind, severity, subject, message, help, line);
    }

    /** The same problem in a game that is over, so that it only keeps threads from ending. */
    public Problem asLeftover() {
        return new Problem(
                kind,
                error(),
                LEFTOVER,
                names -> "The game is over, but not every thread ends. " + message.apply(names),
                help);
    }

    public boolean isLeftover() {
        return subject.equals(LEFTOVER);
    }

    /** Takes the key of a problem, and returns the one that it has as a leftover. */
    public static String leftoverKeyOf(String key) {
        return key + LEFTOVER;
    }

    /** Equal for problems that count as the same one in different runs. */
    public String key() {
        return kind + (error() ? " error " : excused() ? " excused " : " warning ") + subject;
    }
}
