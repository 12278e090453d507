package dev.arbitro.engine.model.container;

/** Marks the standard stream of a program whose output nobody reads, so that printing to it is no step. */
public interface Unwatched {}
