package dev.arbitro.assignment.wild.land;

import java.util.List;

/** Names for zones, which a picture does not give. */
final class TownNames {
    private static final List<String> STEMS = List.of(
            "Ash", "Bram", "Cold", "Dun", "Elder", "Fen", "Gull", "Harrow", "Iron", "Kestrel", "Lark", "Mill", "Nether",
            "Oak", "Raven", "Salt", "Thorn", "Wolf", "Yarrow");
    private static final List<String> ENDINGS =
            List.of("bury", "combe", "dale", "gate", "holt", "mere", "stead", "ton", "wick", "worth", "cross");

    private TownNames() {}

    /** The lengths of the lists have no common factor, so the first 209 names all differ. */
    static String of(int index) {
        return STEMS.get(index % STEMS.size()) + ENDINGS.get(index % ENDINGS.size());
    }
}
