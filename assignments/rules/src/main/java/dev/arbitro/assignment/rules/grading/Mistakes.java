package dev.arbitro.assignment.rules.grading;

import dev.arbitro.spi.Rule;

/** The names of what goes wrong. They share no points, so their weights mean nothing. */
public final class Mistakes {
    static final Rule ACCEPTANCE = Rule.of("acceptance", 1);
    static final Rule MEANING = Rule.of("meaning", 1);
    static final Rule REFUSAL = Rule.of("refusal", 1);
    static final Rule POSITION = Rule.of("position", 1);
    public static final Rule LEGALITY = Rule.of("legality", 1);
    static final Rule BUDGET = Rule.of("budget", 1);
    static final Rule STRENGTH = Rule.of("strength", 1);

    private Mistakes() {}
}
