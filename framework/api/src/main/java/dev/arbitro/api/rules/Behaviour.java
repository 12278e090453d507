package dev.arbitro.api.rules;

/** What a game says in a place that takes either a keyword or its author's own Prolog. */
public sealed interface Behaviour permits Keyword, Prolog {}
