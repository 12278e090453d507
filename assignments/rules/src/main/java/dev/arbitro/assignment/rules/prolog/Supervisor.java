package dev.arbitro.assignment.rules.prolog;

import alice.tuprolog.Library;
import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import alice.tuprolog.Var;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows when a game's own Prolog is running, and what it has done wrong. The engine's own always ends. */
public final class Supervisor extends Library {
    private static final int MOST_INFERENCES = 100_000;
    private static final int LARGEST_ANSWER = 200;

    /** One question to a block. Its identity tells it from the next. */
    static final class Call {
        private final String place;
        private final int firstInference;

        private Call(String place, int firstInference) {
            this.place = place;
            this.firstInference = firstInference;
        }
    }

    // The thread that waits for a query reads and writes these too.
    private volatile @Nullable Call running;
    private volatile @Nullable String fault;

    private int inferences;

    Supervisor() {}

    public boolean enter_code_1(Term place) {
        running = new Call(Terms.name(place), inferences);
        return true;
    }

    public boolean leave_code_1(Term place) {
        running = null;
        return true;
    }

    /** Answers become part of the state, whose size the engine's speed depends on. */
    public boolean small_and_ground_2(Term place, Term answer) {
        Deque<Term> parts = new ArrayDeque<>(List.of(answer.getTerm()));
        for (int size = 1; !parts.isEmpty(); size++) {
            Term part = parts.pop();
            if (size > LARGEST_ANSWER) {
                return blame(Terms.name(place), "gave an answer of more than " + LARGEST_ANSWER + " parts");
            }
            if (part instanceof Var) {
                return blame(Terms.name(place), "gave an answer with an unbound variable");
            }
            for (int i = 0; part instanceof Struct compound && i < compound.getArity(); i++) {
                parts.push(compound.getTerm(i));
            }
        }
        return true;
    }

    public boolean wrong_answer_3(Term place, Term answer, Term expected) {
        return blame(Terms.name(place), "gave " + Terms.show(answer) + ", which is not " + Terms.name(expected));
    }

    public boolean no_answer_2(Term place, Term predicate) {
        return blame(Terms.name(place), "gave no answer to " + Terms.name(predicate));
    }

    @Nullable
    Call running() {
        return running;
    }

    /** Returns whether the query may go on. */
    boolean allows(int inferencesSoFar) {
        inferences = inferencesSoFar;
        Call call = running;
        if (call != null && inferences - call.firstInference > MOST_INFERENCES) {
            blame(call, "was stopped after " + MOST_INFERENCES + " inferences without an answer");
        }
        return fault == null;
    }

    /** Does nothing if no block is running: what goes wrong then is the engine's own fault. */
    void blameRunning(String what) {
        Call call = running;
        if (call != null) {
            blame(call, what);
        }
    }

    void blame(Call call, String what) {
        blame(call.place, what);
    }

    void throwFault() throws PrologFault {
        String message = fault;
        if (message != null) {
            throw new PrologFault(message);
        }
    }

    private boolean blame(String place, String what) {
        if (fault == null) {
            fault = "the Prolog of " + place + " " + what;
        }
        return false;
    }
}
