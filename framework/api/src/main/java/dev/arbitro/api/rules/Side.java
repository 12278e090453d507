package dev.arbitro.api.rules;

/** Attackers must reach objectives, and defenders must eliminate the attackers. */
public enum Side {
    ATTACKERS,
    DEFENDERS;

    /** The language's word for one player of the side. */
    public String word() {
        return this == ATTACKERS ? "attaccante" : "difensore";
    }
}
