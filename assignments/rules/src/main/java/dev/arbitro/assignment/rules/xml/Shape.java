package dev.arbitro.assignment.rules.xml;

import dev.arbitro.api.rules.TextException;
import dev.arbitro.assignment.rules.prolog.Node;
import dev.arbitro.assignment.rules.syntax.FirstError;
import java.util.List;

/** Takes apart a term that a file holds, and says what was expected where it has another shape. */
final class Shape {
    private Shape() {}

    /** Takes an indicator such as {@code on/2}. */
    static List<Node> arguments(Node node, String indicator) throws TextException {
        if (node instanceof Node.Compound compound && compound.indicator().equals(indicator)) {
            return compound.arguments();
        }
        throw node.at().fault("expected " + indicator);
    }

    static List<Node> items(Node node) throws TextException {
        if (node instanceof Node.Items list && list.tail().isEmpty()) {
            return list.items();
        }
        throw node.at().fault("expected a list");
    }

    static String atom(Node node) throws TextException {
        if (node instanceof Node.Compound atom && atom.arguments().isEmpty()) {
            return atom.name();
        }
        throw node.at().fault("expected an atom");
    }

    static String name(Node node) throws TextException {
        String name = atom(node);
        if (!name.matches("[a-z_]+")) {
            throw node.at().fault("expected a name of a to z and _ but found " + FirstError.quote(name));
        }
        return name;
    }

    static int positive(Node node) throws TextException {
        if (node instanceof Node.Numeral numeral
                && numeral.value() instanceof Long whole
                && whole >= 1
                && whole <= Integer.MAX_VALUE) {
            return whole.intValue();
        }
        throw node.at().fault("expected a whole number from 1");
    }
}
