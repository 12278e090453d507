package dev.arbitro.assignment.rules.generate;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Something that a generated game may have beyond the smallest one. A failing game is shrunk by leaving some out. */
public enum Detail {
    ROWS(2),
    COLUMNS(2),
    CELL_TYPE(5),
    ENTITY(3),
    PLAYER(4),
    CONTROL(2),
    TEAM(2),
    NUMBERS(1),
    OUTER_BRACKETS(1),
    OTHER_SPELLINGS(2),
    ANY_ORDER(1),
    ANY_SPACING(1),
    WINDOWS_LINES(1),
    PROLOG(6);

    public static final Set<Detail> PLAIN = Set.copyOf(EnumSet.range(ROWS, NUMBERS));
    public static final Set<Detail> FREE = Set.copyOf(EnumSet.range(ROWS, WINDOWS_LINES));
    public static final Set<Detail> ALL = Set.copyOf(EnumSet.allOf(Detail.class));

    /** One detail of one game, with the seed that settles it. */
    public record Choice(Detail detail, long seed) {}

    private final int most;

    Detail(int most) {
        this.most = most;
    }

    /** Any selection of the choices makes a sound game. */
    public static List<Choice> choose(Set<Detail> details, Random random) {
        List<Choice> choices = new ArrayList<>();
        for (Detail detail : EnumSet.copyOf(details)) {
            for (int count = random.nextInt(detail.most + 1); count > 0; count--) {
                choices.add(new Choice(detail, random.nextLong()));
            }
        }
        return choices;
    }
}
