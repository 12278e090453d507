package dev.arbitro.assignment.rules;

import java.util.Random;

/** Damages texts at random. */
public final class Edits {
    private static final String SYMBOLS = "{}[]()<>&'\"\\%,.:;|-!_ \n\r\t\0019aXé\uD83D\uDE00\uFFFF";

    private Edits() {}

    /** Deletes, repeats, moves or overwrites from one to three stretches. */
    public static String of(String text, long seed) {
        Random random = new Random(seed);
        StringBuilder edited = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int from = random.nextInt(edited.length());
            int to = Math.min(edited.length(), from + 1 + random.nextInt(random.nextBoolean() ? 2 : 30));
            switch (random.nextInt(4)) {
                case 0 -> edited.delete(from, to);
                case 1 -> edited.insert(from, edited.substring(from, to).repeat(1 + random.nextInt(40)));
                case 2 -> edited.insert(random.nextInt(edited.length()), edited.substring(from, to));
                default -> edited.setCharAt(from, SYMBOLS.charAt(random.nextInt(SYMBOLS.length())));
            }
        }
        return edited.toString();
    }
}
