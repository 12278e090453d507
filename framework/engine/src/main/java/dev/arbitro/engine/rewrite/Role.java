package dev.arbitro.engine.rewrite;

/** What a class of a {@link Program} is there for, which decides how it is rewritten. */
public enum Role {
    /** Is under test, and may use only the harmless parts of the JDK. */
    SUBMISSION,
    /** Is under test, and trusted. */
    TRUSTED,
    /** Runs as the code under test does, but is somebody else's: a trace shows the line that called it. */
    SUPPLIED,
    /** Tests the others. Its own races, polling and timeouts are nobody's fault. */
    TEST,
    /** Watches from outside. It is not scheduled, and only its uses of supplied classes are rewritten. */
    REFEREE;

    boolean isUnderTest() {
        return this == SUBMISSION || this == TRUSTED;
    }
}
