package dev.arbitro.assignment.rules.language;

import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.Direction;
import dev.arbitro.api.rules.TextException;
import dev.arbitro.assignment.rules.grammar.PathLexer;
import dev.arbitro.assignment.rules.grammar.PathParser;
import dev.arbitro.assignment.rules.syntax.FirstError;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;

/** Turns what a player types into steps, and steps into the list that {@code spostamento/5} takes. */
public final class PathCompiler {
    private PathCompiler() {}

    public static List<Direction> steps(String text) throws TextException {
        PathParser parser = new PathParser(new CommonTokenStream(new PathLexer(CharStreams.fromString(text))));
        return FirstError.stops(parser, PathParser::path).steps.stream()
                .map(step -> Direction.valueOf(step.getText().toUpperCase(Locale.ROOT)))
                .toList();
    }

    public static String toProlog(Cell from, List<Direction> steps) {
        StringJoiner path = new StringJoiner(",", "[", "]");
        Cell cell = from;
        for (int i = 0; i < steps.size(); i++) {
            cell = cell.towards(steps.get(i));
            path.add((i == steps.size() - 1 ? "fine" : "transito") + "(on(" + cell + "))");
        }
        return path.toString();
    }

    public static String write(List<Direction> steps) {
        return steps.stream().map(Direction::word).collect(Collectors.joining(","));
    }
}
