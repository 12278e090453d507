package dev.arbitro.assignment.wild.command;

import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Style;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** What each key does in {@code play}. */
final class Keys {
    static final List<String> HELP = List.of(
            "Arrows, 1-9 or hjklyubn walk   r rest   f hunt   s spell   o boat",
            "t letters   c colour   m compact   q quit");

    /** Clockwise from north, as the directions are declared. */
    private static final List<List<String>> STEPS = List.of(
            List.of("up", "8", "k"),
            List.of("9", "u"),
            List.of("right", "6", "l"),
            List.of("3", "n"),
            List.of("down", "2", "j"),
            List.of("1", "b"),
            List.of("left", "4", "h"),
            List.of("7", "y"));

    private Keys() {}

    /** Returns whether the walk goes on. */
    static boolean obey(String typed, Expedition expedition) throws IOException, InterruptedException {
        String key = typed.toLowerCase(Locale.ROOT);
        switch (key) {
            case "r", "5" -> expedition.rest();
            case "f" -> expedition.hunt();
            case "s" -> expedition.cast();
            case "o" -> expedition.toggleBoat();
            case "t" -> expedition.restyle(style -> new Style(!style.letters(), style.colour(), style.compact()));
            case "c" -> expedition.restyle(style -> new Style(style.letters(), !style.colour(), style.compact()));
            case "m" -> expedition.restyle(style -> new Style(style.letters(), style.colour(), !style.compact()));
            default -> {
                for (Direction direction : Direction.values()) {
                    if (STEPS.get(direction.ordinal()).contains(key)) {
                        expedition.step(direction);
                    }
                }
            }
        }
        return !key.equals("q");
    }
}
