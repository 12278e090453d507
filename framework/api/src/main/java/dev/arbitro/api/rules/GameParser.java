package dev.arbitro.api.rules;

import org.pf4j.ExtensionPoint;

/** Reads the language in which games are written. Each text gets a new instance. */
public interface GameParser extends ExtensionPoint {
    /**
     * Returns the game that a text describes.
     *
     * @throws TextException with the line of the fault, if the text has one
     */
    GameRules parse(String text) throws TextException;
}
