package dev.arbitro.assignment.rules.prolog;

import dev.arbitro.api.rules.TextException;
import dev.arbitro.assignment.rules.grammar.ClausesParser;
import dev.arbitro.assignment.rules.grammar.ClausesParser.ArgumentContext;
import dev.arbitro.assignment.rules.grammar.ClausesParser.ComparisonContext;
import dev.arbitro.assignment.rules.grammar.ClausesParser.CompoundContext;
import dev.arbitro.assignment.rules.grammar.ClausesParser.ConjunctionContext;
import dev.arbitro.assignment.rules.grammar.ClausesParser.ImplicationContext;
import dev.arbitro.assignment.rules.grammar.ClausesParser.ListContext;
import dev.arbitro.assignment.rules.grammar.ClausesParser.PrimaryContext;
import dev.arbitro.assignment.rules.grammar.ClausesParser.ProductContext;
import dev.arbitro.assignment.rules.grammar.ClausesParser.SignedContext;
import dev.arbitro.assignment.rules.grammar.ClausesParser.SumContext;
import dev.arbitro.assignment.rules.grammar.ClausesParser.TermContext;
import dev.arbitro.assignment.rules.syntax.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** Turns a parse tree into terms, with one function for each level of precedence. */
final class NodeBuilder {
    private static final int MOST_DIGITS = 18;

    @FunctionalInterface
    private interface Level<T> {
        Node of(T tree) throws TextException;
    }

    private NodeBuilder() {}

    static Node of(TermContext tree) throws TextException {
        return fromTheRight(each(tree.operands, NodeBuilder::implication), tree.operators);
    }

    static Node.Compound compound(CompoundContext tree) throws TextException {
        String written = tree.name.getText();
        String name = tree.name.getType() == ClausesParser.QUOTED ? QuotedAtom.read(written) : written;
        if (name.isEmpty() && !tree.arguments.isEmpty()) {
            throw Position.of(tree.name).fault("expected a name between the quotes");
        }
        return new Node.Compound(name, each(tree.arguments, NodeBuilder::argument), Position.of(tree.name));
    }

    private static Node implication(ImplicationContext tree) throws TextException {
        return fromTheRight(each(tree.operands, NodeBuilder::conjunction), tree.operators);
    }

    private static Node conjunction(ConjunctionContext tree) throws TextException {
        return fromTheRight(each(tree.operands, NodeBuilder::argument), tree.operators);
    }

    private static Node argument(ArgumentContext tree) throws TextException {
        return prefixed(tree.operators, comparison(tree.comparison()));
    }

    private static Node comparison(ComparisonContext tree) throws TextException {
        return fromTheLeft(each(tree.operands, NodeBuilder::sum), tree.operators);
    }

    private static Node sum(SumContext tree) throws TextException {
        return fromTheLeft(each(tree.operands, NodeBuilder::product), tree.operators);
    }

    private static Node product(ProductContext tree) throws TextException {
        return fromTheLeft(each(tree.operands, NodeBuilder::signed), tree.operators);
    }

    private static Node signed(SignedContext tree) throws TextException {
        Node power = fromTheLeft(each(tree.power().operands, NodeBuilder::primary), tree.power().operators);
        if (tree.operators.size() == 1 && power instanceof Node.Numeral numeral) {
            Position at = Position.of(tree.start);
            return numeral.value() instanceof Long whole
                    ? new Node.Numeral(-whole, at)
                    : new Node.Numeral(-numeral.value().doubleValue(), at);
        }
        return prefixed(tree.operators, power);
    }

    private static Node primary(PrimaryContext tree) throws TextException {
        if (tree.VARIABLE() != null) {
            return new Node.Variable(tree.getText(), Position.of(tree.start));
        }
        if (tree.NUMBER() != null) {
            return numeral(tree.start);
        }
        if (tree.compound() != null) {
            return compound(tree.compound());
        }
        return tree.list() != null ? list(tree.list()) : of(tree.term());
    }

    private static Node numeral(Token token) throws TextException {
        String digits = token.getText();
        Position at = Position.of(token);
        if (digits.length() > MOST_DIGITS) {
            throw at.fault("expected a number of at most " + MOST_DIGITS + " digits");
        }
        return digits.contains(".")
                ? new Node.Numeral(Double.parseDouble(digits), at)
                : new Node.Numeral(Long.parseLong(digits), at);
    }

    private static Node list(ListContext tree) throws TextException {
        Optional<Node> tail = tree.tail == null ? Optional.empty() : Optional.of(argument(tree.tail));
        return new Node.Items(each(tree.items, NodeBuilder::argument), tail, Position.of(tree.start));
    }

    private static <T> List<Node> each(List<T> trees, Level<T> level) throws TextException {
        List<Node> nodes = new ArrayList<>();
        for (T tree : trees) {
            nodes.add(level.of(tree));
        }
        return nodes;
    }

    private static Node fromTheLeft(List<Node> operands, List<Token> operators) {
        Node result = operands.get(0);
        for (int i = 0; i < operators.size(); i++) {
            result = apply(operators.get(i), result, operands.get(i + 1));
        }
        return result;
    }

    private static Node fromTheRight(List<Node> operands, List<Token> operators) {
        Node result = operands.get(operators.size());
        for (int i = operators.size() - 1; i >= 0; i--) {
            result = apply(operators.get(i), operands.get(i), result);
        }
        return result;
    }

    private static Node prefixed(List<Token> operators, Node operand) {
        Node result = operand;
        for (int i = operators.size() - 1; i >= 0; i--) {
            result = apply(operators.get(i), result);
        }
        return result;
    }

    private static Node apply(Token operator, Node... operands) {
        return new Node.Compound(operator.getText(), List.of(operands), Position.of(operator));
    }
}
