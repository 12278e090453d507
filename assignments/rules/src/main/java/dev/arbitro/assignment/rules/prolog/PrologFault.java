package dev.arbitro.assignment.rules.prolog;

/** A game's own Prolog has gone wrong while it ran. The message names the block. */
public final class PrologFault extends Exception {
    PrologFault(String message) {
        super(message);
    }
}
