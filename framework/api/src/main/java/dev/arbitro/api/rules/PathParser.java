package dev.arbitro.api.rules;

import org.pf4j.ExtensionPoint;

/** Turns what a player types into the path that the Prolog engine takes. Each text gets a new instance. */
public interface PathParser extends ExtensionPoint {
    /**
     * From 3,4 the text {@code up,right,down} is {@code [transito(on(2,4)),transito(on(2,5)),fine(on(3,5))]}. The board
     * is not known here, so rows and columns may fall below 1.
     *
     * @throws TextException with line 1 and the column of the fault, if the text has one
     */
    String parse(Cell from, String text) throws TextException;
}
