package dev.arbitro.assignment.rules.syntax;

import dev.arbitro.api.rules.TextException;
import org.antlr.v4.runtime.Token;

/** A place in a text, from 1,1. */
public record Position(int line, int column) {
    public static final Position START = new Position(1, 1);

    public static Position of(Token token) {
        return new Position(token.getLine(), token.getCharPositionInLine() + 1);
    }

    public TextException fault(String message) {
        return new TextException(line, column, message);
    }
}
