package dev.arbitro.api.wild;

/** Where a thing can be, and where an exit can lead. */
public sealed interface Place permits Room, Zone {}
