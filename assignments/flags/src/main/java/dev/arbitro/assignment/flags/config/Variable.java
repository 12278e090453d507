package dev.arbitro.assignment.flags.config;

import dev.arbitro.spi.Refusal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The original's variables, with the range that each has on its own. */
enum Variable {
    SO_NUM_G(1, 26),
    SO_NUM_P(1, 10_000),
    SO_MAX_TIME(1, 3_600),
    SO_BASE(1, 1_000),
    SO_ALTEZZA(1, 1_000),
    SO_FLAG_MIN(1, 1_000_000),
    SO_FLAG_MAX(1, 1_000_000),
    SO_ROUND_SCORE(1, 1_000_000),
    SO_N_MOVES(0, 100_000),
    /** The only one that may be left out. */
    SO_MIN_HOLD_NSEC(0, 60_000_000_000L);

    private static final String PREFIX = "SO_";
    private static final int MOST_TYPOS = 3;
    private static final int LONGEST_QUOTE = 40;

    private final long least;
    private final long most;

    Variable(long least, long most) {
        this.least = least;
        this.most = most;
    }

    /** Whether a word is meant to be one of these, rightly spelt or not. */
    static boolean isMeantBy(String word) {
        return word.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
    }

    /** The place, such as "in the environment", goes into a refusal. */
    static Variable named(String word, String place) throws Refusal {
        String name = word.toUpperCase(Locale.ROOT);
        Variable nearest = Collections.min(List.of(values()), Comparator.comparingInt(each -> each.typosIn(name)));
        for (Variable variable : values()) {
            if (variable.name().equals(name)) {
                return variable;
            }
        }
        throw new Refusal(shortened(word) + " " + place + " is not a setting. "
                + (nearest.typosIn(name) <= MOST_TYPOS
                        ? "Did you mean " + nearest + "?"
                        : "The settings are " + list(List.of(values())) + "."));
    }

    static String list(Collection<Variable> variables) {
        return variables.stream().map(Variable::name).collect(Collectors.joining(", "));
    }

    long parse(String text, String place) throws Refusal {
        String bare = text.replaceAll("^[\\s\\h\"']+|[\\s\\h\"';]+$", "");
        String subject = this + " " + place;
        if (!bare.matches("[-+]?[0-9]+")) {
            throw new Refusal(subject
                    + (bare.isEmpty()
                            ? " has no value."
                            : " is " + shortened(bare) + ", which is not a whole number."));
        }
        BigInteger value = new BigInteger(bare);
        if (value.compareTo(BigInteger.valueOf(least)) < 0 || value.compareTo(BigInteger.valueOf(most)) > 0) {
            throw new Refusal(subject + " is " + shortened(bare) + ", and must be from " + least + " to " + most + ".");
        }
        return value.longValue();
    }

    /** The letters that one name has and the other lacks, which is none for two that are swapped. */
    private int typosIn(String word) {
        Map<Integer, Integer> surplus = new HashMap<>();
        name().chars().forEach(letter -> surplus.merge(letter, 1, Integer::sum));
        word.chars().forEach(letter -> surplus.merge(letter, -1, Integer::sum));
        return surplus.values().stream().mapToInt(Math::abs).sum();
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    }
}
