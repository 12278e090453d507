package dev.arbitro.assignment.rules.prolog;

import alice.tuprolog.Int;
import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import alice.tuprolog.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds tuProlog's terms and takes them apart. */
public final class Terms {
    private Terms() {}

    public static Struct compound(String name, Term... arguments) {
        return Struct.of(name, arguments);
    }

    public static Term list(List<? extends Term> items) {
        return list(items, Struct.emptyList());
    }

    /** The items of a list that is known to its end. */
    public static Optional<List<Term>> items(Term list) {
        List<Term> items = new ArrayList<>();
        Term rest = list.getTerm();
        for (; rest.isCons(); rest = argument(rest, 1)) {
            items.add(argument(rest, 0));
        }
        return rest.isEmptyList() ? Optional.of(items) : Optional.empty();
    }

    public static Term argument(Term compound, int index) {
        return ((Struct) compound.getTerm()).getTerm(index);
    }

    public static String name(Term compound) {
        return ((Struct) compound.getTerm()).getName();
    }

    public static int integer(Term number) {
        return ((alice.tuprolog.Number) number.getTerm()).intValue();
    }

    public static Term of(Node node) {
        return of(node, new HashMap<>());
    }

    static Struct of(Clause clause) {
        Map<String, Var> variables = new HashMap<>();
        Struct rule = compound(":-", of(clause.head(), variables), of(clause.body(), variables));
        // Else tuProlog resolves each copy as it runs, and merges distinct variables that share a name.
        rule.resolveTerm();
        return rule;
    }

    /** A term as a message shows it, with the values of its variables. */
    public static String show(Term term) {
        Term value = term.getTerm();
        if (value instanceof Var) {
            return "_";
        }
        if (!(value instanceof Struct compound)) {
            return value.toString();
        }
        Optional<List<Term>> items = items(compound);
        if (items.isPresent()) {
            return items.get().stream().map(Terms::show).collect(Collectors.joining(",", "[", "]"));
        }
        String name = compound.getName().replaceAll("\\p{C}", "?");
        return compound.getArity() == 0
                ? name
                : IntStream.range(0, compound.getArity())
                        .mapToObj(i -> show(compound.getArg(i)))
                        .collect(Collectors.joining(",", name + "(", ")"));
    }

    private static Term of(Node node, Map<String, Var> variables) {
        if (node instanceof Node.Variable variable) {
            return variable.name().equals("_") ? Var.anonymous() : variables.computeIfAbsent(variable.name(), Var::of);
        }
        if (node instanceof Node.Numeral numeral) {
            return of(numeral.value());
        }
        if (node instanceof Node.Compound compound) {
            return compound(compound.name(), of(compound.arguments(), variables).toArray(Term[]::new));
        }
        Node.Items list = (Node.Items) node;
        return list(
                of(list.items(), variables),
                list.tail().map(tail -> of(tail, variables)).orElseGet(Struct::emptyList));
    }

    private static List<Term> of(List<Node> nodes, Map<String, Var> variables) {
        List<Term> terms = new ArrayList<>();
        for (Node node : nodes) {
            terms.add(of(node, variables));
        }
        return terms;
    }

    private static Term of(Number number) {
        if (number instanceof Long whole) {
            return whole == whole.intValue() ? Int.of(whole.intValue()) : alice.tuprolog.Long.of(whole);
        }
        return alice.tuprolog.Double.of(number.doubleValue());
    }

    private static Term list(List<? extends Term> items, Term tail) {
        Term list = tail;
        for (int i = items.size() - 1; i >= 0; i--) {
            list = Struct.cons(items.get(i), list);
        }
        return list;
    }
}
