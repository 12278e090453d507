package dev.arbitro.assignment.rules.grading;

import static dev.arbitro.assignment.rules.generate.Vocabulary.pick;

import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.Direction;
import dev.arbitro.api.rules.PathParser;
import dev.arbitro.api.rules.TextException;
import dev.arbitro.assignment.rules.language.PathCompiler;
import dev.arbitro.spi.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Tries a parser of paths on one generated text. */
final class PathTrials {
    private static final int MOST_STEPS = 12;
    private static final int FURTHEST_START = 20;
    private static final List<String> GAPS = List.of("", "", "", "", " ", "  ", "\t");

    /** What may stand in place of a step. */
    private static final List<String> NON_STEPS =
            List.of("", "", "upp", "Up", "north", "u", "downleft", "up down", "left;right", "up2", "3", "ri ght");

    /** A step with the white space round it. */
    private record Item(String before, Direction step, String after) {
        static Item any(Random random) {
            return new Item(pick(GAPS, random), pick(List.of(Direction.values()), random), pick(GAPS, random));
        }

        String text() {
            return before + step.word() + after;
        }
    }

    private PathTrials() {}

    static void sound(Stage stage) throws Exception {
        Random random = new Random(stage.seed());
        Cell from = anyCell(random);
        List<Item> items = new ArrayList<>(List.of(Item.any(random)));
        items.addAll(stage.shrinkable(anyItems(random)));
        String expected =
                PathCompiler.toProlog(from, items.stream().map(Item::step).toList());
        ParserCall<String> call =
                call(stage, from, items.stream().map(Item::text).collect(Collectors.joining(",")));
        call.accept()
                .flatMap(actual -> Difference.of("the path", expected, actual.replaceAll("\\s", "")))
                .ifPresent(call::misread);
        stage.settle();
    }

    static void faulty(Stage stage) throws Exception {
        Random random = new Random(stage.seed());
        Cell from = anyCell(random);
        String nonStep = pick(GAPS, random) + pick(NON_STEPS, random);
        int place = random.nextInt(MOST_STEPS);
        List<String> items = new ArrayList<>(
                stage.shrinkable(anyItems(random)).stream().map(Item::text).toList());
        items.add(Math.min(place, items.size()), nonStep);
        // So that the end is the same column, whether or not a parser skips white space before it looks.
        String text = String.join(",", items).stripTrailing();
        call(stage, from, text)
                .refuse(ParserCall.faultOf(() -> PathCompiler.steps(text)), "column", TextException::column);
        stage.settle();
    }

    private static ParserCall<String> call(Stage stage, Cell from, String text) throws Exception {
        PathParser parser = stage.create(PathParser.class);
        return new ParserCall<>(
                stage,
                () -> parser.parse(from, text),
                () -> "from " + from + ": \"" + text.replace("\t", "\\t") + "\"");
    }

    private static List<Item> anyItems(Random random) {
        List<Item> items = new ArrayList<>();
        for (int count = random.nextInt(MOST_STEPS); count > 0; count--) {
            items.add(Item.any(random));
        }
        return items;
    }

    private static Cell anyCell(Random random) {
        return new Cell(1 + random.nextInt(FURTHEST_START), 1 + random.nextInt(FURTHEST_START));
    }
}
