package dev.arbitro.solution.flags;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Flag;
import dev.arbitro.api.flags.Settings;
import dev.arbitro.api.flags.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Chooses a round's flags at random. */
final class Flags {
    private Flags() {}

    /** The pawns must stand still. */
    static List<Flag> draw(Table table) {
        Settings settings = table.settings();
        Random random = table.random();
        int count = settings.minFlags() + random.nextInt(settings.maxFlags() - settings.minFlags() + 1);
        Set<Cell> taken = new HashSet<>();
        List<Flag> flags = new ArrayList<>();
        int spare = settings.roundScore() - count;
        while (flags.size() < count) {
            Cell cell = new Cell(random.nextInt(settings.rows()), random.nextInt(settings.columns()));
            if (table.field().pawnAt(cell).isEmpty() && taken.add(cell)) {
                int toCome = count - flags.size();
                int extra = toCome == 1 ? spare : random.nextInt(2 * spare / toCome + 1);
                spare -= extra;
                flags.add(new Flag(cell, 1 + extra));
            }
        }
        return flags;
    }
}
