package dev.arbitro.assignment.rules.prolog;

import java.util.Set;

/** The kinds of place that take a game's own Prolog, with the predicates that the engine calls there. */
public enum Hook {
    /** A cell type, or an entity for one side. */
    EFFECT("effect(Player, State, Effect)", "effect/3"),
    INFO("start(Info)", "start/1", "hurt/2", "heal/2", "eliminated/1"),
    HEURISTIC("value(State, Value)", "value/2");

    private final String signature;
    private final String required;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Set<String> optional;

    Hook(String signature, String required, String... optional) {
        this.signature = signature;
        this.required = required;
        this.optional = Set.of(optional);
    }

    String signature() {
        return signature;
    }

    String required() {
        return required;
    }

    boolean calls(String indicator) {
        return required.equals(indicator) || optional.contains(indicator);
    }
}
