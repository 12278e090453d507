package dev.arbitro.api.flags;

/** A flag, worth at least one point. */
public record Flag(Cell cell, int points) {}
