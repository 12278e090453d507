package dev.arbitro.solution.rules;

import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.Direction;
import dev.arbitro.api.rules.TextException;
import org.pf4j.Extension;

import dev.arbitro.api.rules.PathParser;

/** The regular language {@code step (',' step)*}. Only what follows a step tells whether it is the last. */
@Extension
public class PathReader implements PathParser {
    @Override
    public String parse(Cell from, String text) throws TextException {
        Lexer tokens = new Lexer(text);
        StringBuilder path = new StringBuilder("[");
        Cell cell = from.towards(step(tokens.take()));
        while (tokens.skips(",")) {
            path.append("transito(on(").append(cell).append(")),");
            cell = cell.towards(step(tokens.take()));
        }
        return path + "fine(on(" + cell + "))]";
    }

    private static Direction step(Lexer.Token token) throws TextException {
        for (Direction direction : Direction.values()) {
            if (direction.word().equals(token.text())) {
                return direction;
            }
        }
        throw token.unexpected("up, down, left or right");
    }
}
