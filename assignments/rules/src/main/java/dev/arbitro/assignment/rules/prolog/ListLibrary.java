package dev.arbitro.assignment.rules.prolog;

import alice.tuprolog.Int;
import alice.tuprolog.Library;
import alice.tuprolog.Number;
import alice.tuprolog.PrologError;
import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Predicates on whole lists, which cost a call for each item when written in Prolog, and the two functions that tuProlog
 * lacks. tuProlog finds a primitive by its method's name and arity.
 */
public final class ListLibrary extends Library {
    ListLibrary() {}

    public boolean memberchk_2(Term item, Term list) throws PrologError {
        for (Term candidate : items(list, 2)) {
            if (unify(item, candidate)) {
                return true;
            }
        }
        return false;
    }

    public boolean length_2(Term list, Term length) throws PrologError {
        return unify(length, Int.of(items(list, 1).size()));
    }

    public boolean reverse_2(Term list, Term reversed) throws PrologError {
        List<Term> items = items(list, 1);
        Collections.reverse(items);
        return unify(reversed, Terms.list(items));
    }

    public boolean subtract_3(Term list, Term unwanted, Term rest) throws PrologError {
        List<Term> items = items(list, 1);
        List<Term> patterns = items(unwanted, 2);
        items.removeIf(item -> patterns.stream().anyMatch(item::match));
        return unify(rest, Terms.list(items));
    }

    /** The first items, or all if there are fewer. */
    public boolean take_3(Term count, Term list, Term first) throws PrologError {
        return unify(
                first,
                Terms.list(items(list, 2).stream().limit(Terms.integer(count)).toList()));
    }

    public boolean msort_2(Term list, Term sorted) throws PrologError {
        List<Term> items = items(list, 1);
        items.sort(ListLibrary::compare);
        return unify(sorted, Terms.list(items));
    }

    public boolean sort_2(Term list, Term sorted) throws PrologError {
        Set<Term> distinct = new TreeSet<>(ListLibrary::compare);
        distinct.addAll(items(list, 1));
        return unify(sorted, Terms.list(List.copyOf(distinct)));
    }

    public boolean keysort_2(Term list, Term sorted) throws PrologError {
        List<Term> pairs = pairs(list);
        pairs.sort(Comparator.comparing(pair -> Terms.argument(pair, 0), ListLibrary::compare));
        return unify(sorted, Terms.list(pairs));
    }

    /** Of some {@code Key-Value} pairs, the first value for each key that has not been seen, and all keys so far. */
    public boolean unseen_4(Term list, Term seen, Term values, Term nowSeen) throws PrologError {
        Set<Term> keys = new TreeSet<>(ListLibrary::compare);
        keys.addAll(items(seen, 2));
        List<Term> fresh = new ArrayList<>();
        for (Term pair : pairs(list)) {
            if (keys.add(Terms.argument(pair, 0))) {
                fresh.add(Terms.argument(pair, 1));
            }
        }
        return unify(values, Terms.list(fresh)) && unify(nowSeen, Terms.list(List.copyOf(keys)));
    }

    public Term min_2(Term left, Term right) throws Throwable {
        return Collections.min(evaluate(left, right), ListLibrary::compare);
    }

    public Term max_2(Term left, Term right) throws Throwable {
        return Collections.max(evaluate(left, right), ListLibrary::compare);
    }

    private List<Term> evaluate(Term left, Term right) throws Throwable {
        return List.of(evalExpression(left), evalExpression(right));
    }

    private List<Term> items(Term list, int position) throws PrologError {
        return Terms.items(list)
                .orElseThrow(() -> PrologError.type_error(getEngine().getEngineManager(), position, "list", list));
    }

    private List<Term> pairs(Term list) throws PrologError {
        List<Term> items = items(list, 1);
        for (Term item : items) {
            if (!(item instanceof Struct pair && pair.getName().equals("-") && pair.getArity() == 2)) {
                throw PrologError.type_error(getEngine().getEngineManager(), 1, "pair", item);
            }
        }
        return items;
    }

    /** The standard order. tuProlog's own compares numbers of two types by cutting one to the other's. */
    private static int compare(Term left, Term right) {
        if (left instanceof Number first && right instanceof Number second) {
            return Double.compare(first.doubleValue(), second.doubleValue());
        }
        if (!(left instanceof Struct first && right instanceof Struct second)) {
            return left.isEqual(right) ? 0 : left.isGreater(right) ? 1 : -1;
        }
        int order = first.getArity() != second.getArity()
                ? Integer.compare(first.getArity(), second.getArity())
                : first.getName().compareTo(second.getName());
        for (int i = 0; order == 0 && i < first.getArity(); i++) {
            order = compare(first.getTerm(i), second.getTerm(i));
        }
        return order;
    }
}
