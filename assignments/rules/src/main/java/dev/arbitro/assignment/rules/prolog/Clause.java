package dev.arbitro.assignment.rules.prolog;

/** A rule, or a fact, whose body is {@code true}. */
public record Clause(Node.Compound head, Node body) {}
