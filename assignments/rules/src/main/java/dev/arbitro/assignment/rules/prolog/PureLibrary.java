package dev.arbitro.assignment.rules.prolog;

import alice.tuprolog.BuiltIn;
import alice.tuprolog.Library;
import alice.tuprolog.PrimitiveInfo;
import alice.tuprolog.Prolog;
import alice.tuprolog.Term;
import alice.tuprolog.lib.BasicLibrary;
import alice.tuprolog.lib.ISOLibrary;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The primitives of tuProlog's own libraries that only compute. Comparisons are bound directly, which saves a call. */
final class PureLibrary extends Library {
    private final List<PrimitiveInfo> predicates = new ArrayList<>();
    private final List<PrimitiveInfo> functions = new ArrayList<>();

    PureLibrary(Prolog engine) {
        Library core = new BuiltIn(engine);
        Library basic = new BasicLibrary();
        Library iso = new ISOLibrary();
        basic.setEngine(engine);
        iso.setEngine(engine);

        borrow(core, 0, "true", "fail", "! cut");
        borrow(core, 1, "$call");
        borrow(core, 2, ", comma", "= unify", "\\= deunify", "is", "copy_term", "$append");
        borrow(basic, 1, "var", "nonvar", "atom", "number", "integer", "atomic", "compound");
        borrow(basic, 2, "== term_equality", "=:= expression_equality");
        borrow(basic, 2, "< expression_less_than", "=< expression_less_or_equal_than");
        borrow(basic, 2, "> expression_greater_than", ">= expression_greater_or_equal_than");
        borrow(basic, 1, "- expression_minus");
        borrow(basic, 2, "+ expression_plus", "- expression_minus", "* expression_multiply", "/ expression_div");
        borrow(basic, 2, "// expression_integer_div", "** expression_pow", "^ expression_pow");
        borrow(iso, 1, "abs", "sign", "sqrt", "round", "floor", "ceiling", "truncate");
        borrow(iso, 2, "mod", "rem");
    }

    @Override
    public Map<Integer, List<PrimitiveInfo>> getPrimitives() {
        return Map.of(
                PrimitiveInfo.PREDICATE,
                predicates,
                PrimitiveInfo.FUNCTOR,
                functions,
                PrimitiveInfo.DIRECTIVE,
                List.of());
    }

    /** Each entry is a name in Prolog, and then the method's name if that is another. */
    private void borrow(Library owner, int arity, String... entries) {
        Class<?>[] parameters = Collections.nCopies(arity, Term.class).toArray(Class<?>[]::new);
        for (String entry : entries) {
            String[] names = entry.split(" ", -1);
            try {
                Method method = owner.getClass().getMethod(names[names.length - 1] + "_" + arity, parameters);
                boolean isPredicate = method.getReturnType() == boolean.class;
                int type = isPredicate ? PrimitiveInfo.PREDICATE : PrimitiveInfo.FUNCTOR;
                (isPredicate ? predicates : functions)
                        .add(new PrimitiveInfo(type, names[0] + "/" + arity, owner, method, arity));
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException("tuProlog has no " + entry, e);
            }
        }
    }
}
