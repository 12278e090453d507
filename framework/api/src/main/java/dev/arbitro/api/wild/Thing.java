package dev.arbitro.api.wild;

import java.util.Locale;
import java.util.Optional;

/** Something that is in a room, and keeps it loaded. Things are compared with {@code equals}. */
public record Thing(Kind kind, int id) {
    /** Where a room holds several kinds that are drawn, the view shows the one that is declared first. */
    public enum Kind {
        PLAYER,
        MOB,
        BUILDING,
        SPELL,
        SPECIAL_PLACE,
        OBJECT,
        SHIP,
        VEHICLE,
        EVENT;

        /** Nothing for a kind that is not drawn. */
        public Optional<Glyph> glyph() {
            return switch (this) {
                case PLAYER -> Optional.of(new Glyph('P', Colour.RED));
                case MOB -> Optional.of(new Glyph('!', Colour.RED));
                case BUILDING -> Optional.of(new Glyph('B', Colour.WHITE));
                case SPELL -> Optional.of(new Glyph('*', Colour.MAGENTA));
                case SPECIAL_PLACE -> Optional.of(new Glyph('?', Colour.MAGENTA));
                case OBJECT, SHIP, VEHICLE, EVENT -> Optional.empty();
            };
        }
    }

    /** An enum's own hash differs from run to run, and would reorder hash tables. */
    @Override
    public int hashCode() {
        return 31 * id + kind.ordinal();
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + id;
    }
}
