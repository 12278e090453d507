package dev.arbitro.assignment.rules.generate;

import static dev.arbitro.assignment.rules.generate.Vocabulary.pick;

import dev.arbitro.api.rules.Keyword;
import dev.arbitro.api.rules.Side;
import dev.arbitro.assignment.rules.language.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One fault in a text. No edit makes a second, so a parser that checks names as it reads finds the same line as one that
 * checks them afterwards.
 */
public enum TextFault {
    MISSING_TOKEN,
    EXTRA_TOKEN,
    WRONG_WORD,
    OTHER_SIDES_WORD,
    STRAY_CHARACTER,
    EARLY_END,
    LATE_END,
    UNKNOWN_TYPE,
    UNKNOWN_ENTITY,
    REPEATED_TYPE,
    REPEATED_ENTITY,
    MISSING_CELL,
    REPEATED_CELL,
    REPEATED_PLAYER,
    EMPTY_SIDE;

    public static final List<TextFault> SYNTAX = List.copyOf(EnumSet.range(MISSING_TOKEN, LATE_END));
    public static final List<TextFault> NAMES = List.copyOf(EnumSet.range(UNKNOWN_TYPE, REPEATED_ENTITY));
    public static final List<TextFault> BOARD = List.copyOf(EnumSet.range(MISSING_CELL, EMPTY_SIDE));

    /** Where a cell's line has its type, its entity and its player. */
    private static final int TYPE = 4;

    private static final int ENTITY = 6;
    private static final int PLAYER = 8;

    private static final List<String> EXTRAS = List.of("[", "]", "(", ")", ",", ":", "bot", "caselle", "strumenti");
    private static final List<String> STRAYS = List.of("#", ";", "?", ".", "-", "}", "{", "0", "Libero");

    /** For each keyword that names a behaviour, words that are near it and cannot stand in its place. */
    private static final Map<Keyword, List<String>> NEAR_MISSES = Map.of(
            Keyword.FREE, List.of("hurt", "nothing", "fre"),
            Keyword.SCORENEMIES, List.of("score", "health", "scoreenemies"),
            Keyword.SCORE, List.of("scorenemies", "kill"),
            Keyword.HEAL, List.of("cure", "health"),
            Keyword.HURT, List.of("damage"),
            Keyword.HEALTH, List.of("life", "heal"));

    private record Spot(List<String> line, int index) {
        String token() {
            return line.get(index);
        }

        boolean isPlayerNumber() {
            return index == PLAYER + 1 && Words.side(line.get(PLAYER)).isPresent();
        }
    }

    /** Returns the faulty text. */
    public String spoil(GameText text, Random random) {
        switch (this) {
            case MISSING_TOKEN -> {
                // Without its number, a player would take the next cell's row, and so perhaps another's name.
                Spot spot = anySpot(text, random, each -> !each.isPlayerNumber());
                spot.line().remove(spot.index());
            }
            case EXTRA_TOKEN, STRAY_CHARACTER -> {
                Spot spot = anySpot(text, random, each -> true);
                spot.line().add(spot.index(), pick(this == EXTRA_TOKEN ? EXTRAS : STRAYS, random));
            }
            case WRONG_WORD -> {
                Spot spot =
                        anySpot(text, random, each -> !nearMisses(each.token()).isEmpty());
                spot.line().set(spot.index(), pick(nearMisses(spot.token()), random));
            }
            case OTHER_SIDES_WORD -> {
                boolean onAttacker = random.nextBoolean();
                String wrong = onAttacker ? "destroy" : pick(List.of("score", "scoredestroy"), random);
                text.section("entitapassive").add(entity(onAttacker ? wrong : "heal", onAttacker ? "hurt" : wrong));
            }
            case EARLY_END -> cutShort(text.lines(), random);
            case LATE_END -> text.lines().add(List.of(pick(EXTRAS, random)));
            default -> spoilMeaning(text, random);
        }
        // So that the text ends on the line of its last token, however a parser counts.
        return text.write().stripTrailing();
    }

    private static void cutShort(List<List<String>> lines, Random random) {
        lines.subList(1 + random.nextInt(lines.size() - 1), lines.size()).clear();
        // A block may begin on one line and end on another, so none is left as the last token.
        List<String> last = lines.get(lines.size() - 1);
        if (last.get(last.size() - 1).startsWith("{")) {
            last.remove(last.size() - 1);
        }
    }

    private void spoilMeaning(GameText text, Random random) {
        List<List<String>> cells = text.cells();
        List<String> empty = pick(
                cells.stream()
                        .filter(cell -> cell.get(PLAYER).equals(Words.NOTHING))
                        .toList(),
                random);
        switch (this) {
            case UNKNOWN_TYPE -> pick(cells, random).set(TYPE, undeclared(text, "caselle", "entitapassive"));
            case UNKNOWN_ENTITY -> pick(cells, random).set(ENTITY, undeclared(text, "entitapassive", "caselle"));
            case REPEATED_TYPE -> repeatOne(text.section("caselle"), random);
            case REPEATED_ENTITY -> {
                List<List<String>> entities = text.section("entitapassive");
                entities.add(entity("score", Words.NOTHING));
                repeatOne(entities, random);
            }
            case MISSING_CELL -> cells.remove(empty);
            case REPEATED_CELL -> cells.add(random.nextInt(cells.size() + 1), empty);
            case REPEATED_PLAYER ->
                seat(empty, pick(List.of(Side.values()), random).word(), "1");
            case EMPTY_SIDE -> {
                String side = pick(List.of(Side.values()), random).word();
                cells.stream().filter(cell -> cell.get(PLAYER).equals(side)).forEach(cell -> seat(cell, Words.NOTHING));
            }
            default -> throw new IllegalStateException(name());
        }
    }

    /** Takes a line first, so that the many cells do not crowd out the few other declarations. */
    private static Spot anySpot(GameText text, Random random, Predicate<Spot> fit) {
        List<List<String>> lines = new ArrayList<>(text.lines());
        List<List<String>> cells = text.cells();
        lines.removeAll(cells);
        lines.addAll(List.of(pick(cells, random), pick(cells, random)));
        List<Spot> spots = lines.stream()
                .flatMap(line -> IntStream.range(0, line.size()).mapToObj(index -> new Spot(line, index)))
                .filter(fit)
                .toList();
        return pick(spots, random);
    }

    private static List<String> nearMisses(String token) {
        return Words.keyword(token).map(NEAR_MISSES::get).orElse(List.of());
    }

    /** If it can, a name that only the other section declares. */
    private static String undeclared(GameText text, String section, String other) {
        Set<String> declared =
                text.section(section).stream().map(line -> line.get(0)).collect(Collectors.toSet());
        return text.section(other).stream()
                .map(line -> line.get(0))
                .filter(name -> !declared.contains(name))
                .findFirst()
                .orElse("ignoto");
    }

    private static List<String> entity(String onAttacker, String onDefender) {
        return List.of("scrigno", ":", "attaccante", onAttacker, "difensore", onDefender);
    }

    private static void repeatOne(List<List<String>> lines, Random random) {
        List<String> repeated = pick(lines, random);
        lines.add(random.nextInt(lines.size() + 1), repeated);
    }

    private static void seat(List<String> cell, String... player) {
        cell.subList(PLAYER, cell.size()).clear();
        cell.addAll(List.of(player));
    }
}
