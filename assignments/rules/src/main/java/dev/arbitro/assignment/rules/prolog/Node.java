package dev.arbitro.assignment.rules.prolog;

import dev.arbitro.assignment.rules.syntax.Position;
import java.util.List;
import java.util.Optional;

/** A Prolog term as it was written. */
public sealed interface Node {
    Position at();

    /** {@code _} is a new variable each time. */
    record Variable(String name, Position at) implements Node {}

    /** A {@code Long} or a {@code Double}. */
    record Numeral(Number value, Position at) implements Node {}

    /** Also an atom, which has no arguments, and an operator with its operands. */
    record Compound(String name, List<Node> arguments, Position at) implements Node {
        /** Such as {@code member/2}. */
        public String indicator() {
            return name + "/" + arguments.size();
        }
    }

    /** A list. It is flat, so that a long one needs no deep stack. */
    record Items(List<Node> items, Optional<Node> tail, Position at) implements Node {}
}
