package dev.arbitro.assignment.rules.language;

import dev.arbitro.api.rules.Keyword;
import dev.arbitro.api.rules.Side;
import java.util.Arrays;
import java.util.Optional;

/** The language's spellings of keywords. */
public final class Words {
    /** As the original language has it. */
    public static final String ITALIAN_DAMAGE_DEFENDER = "damagedifender";

    public static final String NOTHING = Keyword.NOTHING.word();

    private Words() {}

    public static Optional<Keyword> keyword(String word) {
        return word.equals(ITALIAN_DAMAGE_DEFENDER)
                ? Optional.of(Keyword.DAMAGE_DEFENDER)
                : Arrays.stream(Keyword.values())
                        .filter(keyword -> keyword.word().equals(word))
                        .findFirst();
    }

    public static Optional<Side> side(String word) {
        return Arrays.stream(Side.values())
                .filter(side -> side.word().equals(word))
                .findFirst();
    }
}
