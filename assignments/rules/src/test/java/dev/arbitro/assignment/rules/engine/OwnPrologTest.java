package dev.arbitro.assignment.rules.engine;

import static dev.arbitro.assignment.rules.Sketch.fate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.TextException;
import dev.arbitro.assignment.rules.Sketch;
import dev.arbitro.assignment.rules.prolog.PrologFault;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnPrologTest {
    private static final String A1 = "attaccante1";

    @Test
    void aCellSeesThePlayerAndTheState() throws Exception {
        Sketch gate = Sketch.of("f+A1 x f f+D1").x("""
                { effect(player(attaccante, 1, on(1, 2), 3), State, block) :- turn(State, 1).
                  effect(player(attaccante, _, _, _), _, damage). }""");

        assertThatThrownBy(() -> gate.after("right")).hasMessage("1,2 is blocked");
        assertThat(fate(gate.after("", "", "right"), A1)).isEqualTo("1,2 2");
        assertThat(fate(gate.after("", "left,left"), "difensore1")).isEqualTo("1,2 3");
    }

    @Test
    void eachSideOfAnEntityHasItsOwnPredicates() throws Exception {
        Sketch chest = Sketch.of("f+A1 f+e f+e f+D1")
                .e("{ what(score). effect(_, _, E) :- what(E). }", "{ what(destroy). effect(_, _, E) :- what(E). }");

        State state = chest.after("right", "left");

        assertThat(state.counted()).containsExactly(new Cell(1, 2));
        assertThat(state.entities()).containsOnlyKeys(new Cell(1, 2));
    }

    @Test
    void infoStartsChangesAndEliminates() throws Exception {
        Sketch thorns = Sketch.of("f+A1 x x f+D1", "f f+e f f")
                .x("damage")
                .e("heal", "nothing")
                .attackers("""
                        { start(shield(2)). hurt(shield(N), shield(M)) :- M is N - 1.
                          heal(shield(_), shield(9)). eliminated(shield(0)). } life 1""");

        assertThat(fate(thorns.after("right"), A1)).isEqualTo("1,2 shield(1)");
        assertThat(fate(thorns.after("right,down"), A1)).isEqualTo("2,2 shield(9)");
        assertThat(fate(thorns.after("right,right"), A1)).isEqualTo("gone");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            findall(X, (member(X, [1, 2, 3]), X =\\= 2), R)                              # [1,3]
            findall(X, (X = a ; X = b ; fail ; X = c), R)                                # [a,b,c]
            findall(Y, (member(X, [1, 2, 3]), (X < 2 -> Y = a ; X < 3 -> Y = b ; Y = c)), R) # [a,b,c]
            findall(X, (member(X, [1, 2]) -> true ; X = 9), R)                           # [1]
            findall(X, (true -> member(X, [1, 2]) ; X = 9), R)                           # [1,2]
            findall(X-Y, (between(1, 2, X), once(member(Y, [a, b]))), R)                 # [-(1,a),-(2,a)]
            findall(L, (member(N, [1, 2]), findall(X, between(1, N, X), L)), R)          # [[1],[1,2]]
            findall(F, append(F, _, [a, b]), R)                                          # [[],[a],[a,b]]
            forall(member(X, [1, 2]), X > 0), \\+ forall(member(X, [1, 2]), X > 1), not(false), R = yes # yes
            A is 7 // 2, B is -7 mod 3, C is 2 - 3 - 4, D is -(2) * max(3, 1 + 3), R = [A, B, C, D] # [3,2,-5,-8]
            A is 7 / 2, B is round(A), C is abs(-2), D is truncate(2 ** 3), R = [A, B, C, D] # [3.5,4,2,8]
            sort([b, 2, f(1), a, 1.5, b], R)                                             # [1.5,2,a,b,f(1)]
            L = [3, 1, 2], sum_list(L, S), min_list(L, A), max_list(L, B), nth1(2, L, C), R = [S, A, B, C] # [6,1,3,1]
            reverse([a, b, c], L), subtract(L, [b], R), length(R, 2), R \\== [], R \\= [_] # [c,a]
            R = 'it''s \\x41\\'                                                          # it's A
            findall(S-C, player(State, S, _, C, _), R)                                   # [-(attaccante,on(1,2)),-(difensore,on(1,4))]
            entity(State, C, N), objectives(State, O), distance(difensore, on(1, 2), C, D), R = [N, O, D] # [e,0,4]
            """)
    void theLibraryAnswersAsStandardPrologDoes(String goal, String answer) throws Exception {
        State state = Sketch.of("f+A1 x b f+e+D1", "f f f f")
                .e("score", "nothing")
                .attackers("nothing life 1")
                .x("{ effect(_, State, info(R)) :- " + goal + ". }")
                .after("right");

        assertThat(fate(state, A1)).isEqualTo("1,2 " + answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            halt                                          # 'halt/0'
            halt(3)                                       # 'halt/1'
            (true ; \\+ findall(_, once(halt), _))        # 'halt/0'
            load_library('alice.tuprolog.lib.OOLibrary')  # 'load_library/1'
            java_object('java.io.File', [], _)            # 'java_object/3'
            open(file, write, _)                          # 'open/3'
            consult(file)                                 # 'consult/1'
            assertz(winner(_, _))                         # 'assertz/1'
            call(halt)                                    # 'call/1'
            '$call'(halt)                                 # '$call/1'
            leave_code(x)                                 # 'leave_code/1'
            G = halt, G                                   # a goal that is written out
            G = halt, findall(_, G, _)                    # a goal that is written out
            (true, ! ; true)                              # no cut inside another goal
            true. :- halt                                 # but found ':-'
            true. findall(_, _, _)                        # the built-in findall/3
            """)
    void whatReachesOutsideDoesNotCompile(String goal, String message) {
        assertThatThrownBy(() -> crossing("effect(_, _, free) :- " + goal + "."))
                .isInstanceOfSatisfying(
                        TextException.class, error -> assertThat(error.line()).isEqualTo(2))
                .hasMessageContaining(message);
    }

    @Test
    void aBlockCannotRedefineTheEngine() throws Exception {
        State state = crossing("effect(_, _, damage). crossing(damage, _, nothing). act(_, S, S). halt. own(_, _).");

        assertThat(fate(state, A1)).isEqualTo("1,2 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            effect(P, S, E) :- effect(P, S, E).                  # was stopped after 100000 inferences
            effect(_, _, _) :- between(1, 1000000000, _), fail.  # was stopped after
            effect(_, _, _).                                     # gave an answer with an unbound variable
            effect(_, _, score).                                 # gave score, which is not an effect
            effect(_, _, info(lots)).                            # gave info(lots), which is not an effect
            effect(_, _, info(L)) :- findall(N, between(1, 200, N), L). # more than 200 parts
            effect(_, _, free) :- N = 0, X is 1 // N, X > 0.     # raised an error: Evaluation error in argument 2 of is(X,'//'(1,0))
            effect(_, _, free) :- length(_, 2).                  # raised an error: Type error in argument 1 of length
            effect(_, _, free) :- _ is max(a, 1).                # raised an error: Type error
            effect(_, _, free) :- _ < 1.                         # raised an error: Instantiation error
            """)
    void whatGoesWrongWhileItRunsNamesTheBlock(String code, String message) {
        assertThatThrownBy(() -> crossing(code))
                .isInstanceOf(PrologFault.class)
                .hasMessageStartingWith("the Prolog of the cell type x ")
                .hasMessageContaining(message);
    }

    @Test
    void infoAndHeuristicsMustAnswer() throws Exception {
        Engine wordy = Sketch.of("f+A1 f f+D1")
                .attackers("nothing { value(_, high). } 1")
                .engine();

        assertThatThrownBy(() -> Sketch.of("f+A1 f+D1")
                        .defenders("{ start(_) :- fail. } life")
                        .after())
                .hasMessage("the Prolog of the defenders' info gave no answer to start/1");
        assertThatThrownBy(() -> wordy.heuristicMove(wordy.start(), 1, 1, new Random(0)))
                .hasMessageContaining("the attackers' heuristic gave high, which is not a number");
        assertThatThrownBy(() -> crossing("efect(_, _, free).")).hasMessageContaining("effect(Player, State, Effect)");
    }

    private static State crossing(String code) throws TextException, PrologFault, IllegalMove {
        return Sketch.of("f+A1 x f+D1").x("{ " + code + " }").after("right");
    }
}
