package dev.arbitro.api.wild;

/** A line of a sector's table: how many of a creature live on a terrain there. */
public record Encounter(String creature, Terrain terrain, int count) {
    public Encounter lessOne() {
        return new Encounter(creature, terrain, count - 1);
    }

    /** An enum's own hash differs from run to run, and would reorder hash tables. */
    @Override
    public int hashCode() {
        return 31 * (31 * creature.hashCode() + terrain.ordinal()) + count;
    }
}
