package dev.arbitro.api.wild;

/** A town or a dungeon, whose inside is not the loader's concern. Its exit is a cell of {@link Terrain#ZONE_EXIT}. */
public record Zone(String name, Cell exit) implements Place {}
