package dev.arbitro.assignment.rules;

import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.TextException;
import dev.arbitro.assignment.rules.engine.Engine;
import dev.arbitro.assignment.rules.engine.IllegalMove;
import dev.arbitro.assignment.rules.engine.State;
import dev.arbitro.assignment.rules.language.GameCompiler;
import dev.arbitro.assignment.rules.language.PathCompiler;
import dev.arbitro.assignment.rules.prolog.PrologFault;
import java.util.List;

/** A game in few words, for tests. Each word of a row is a cell: its type, then perhaps an entity, then a player. */
public final class Sketch {
    private final List<String> rows;
    private String types = "";
    private String entities = "";
    private String attackers = "health scorenemies 2";
    private String defenders = "health scorenemies";

    private Sketch(List<String> rows) {
        this.rows = rows;
    }

    /** Such as {@code "f+A1 x f+e+D1"}. The types f, w and b are free, windefender and block. */
    public static Sketch of(String... rows) {
        return new Sketch(List.of(rows));
    }

    /** What the type x does. */
    public Sketch x(String effect) {
        types = "x:" + effect;
        return this;
    }

    /** What the entity e does. */
    public Sketch e(String onAttacker, String onDefender) {
        entities = "e: attaccante " + onAttacker + " difensore " + onDefender;
        return this;
    }

    public Sketch attackers(String rules) {
        attackers = rules;
        return this;
    }

    public Sketch defenders(String rules) {
        defenders = rules;
        return this;
    }

    /** The type x is on line 2. */
    public String text() {
        StringBuilder cells = new StringBuilder();
        for (int row = 0; row < rows.size(); row++) {
            String[] words = rows.get(row).split(" ");
            for (int column = 0; column < words.length; column++) {
                cells.append(cell(new Cell(row + 1, column + 1), List.of(words[column].split("\\+"))));
            }
        }
        return """
                caselle [ f:free w:windefender b:block
                %s ]
                attaccanti [ %s ]
                difensori [ %s ]
                entitapassive [ %s ]
                inizializzazione [
                %smosse:4 ]
                """.formatted(types, attackers, defenders, entities, cells);
    }

    public Engine engine() throws TextException {
        return new Engine(GameCompiler.compile(text()));
    }

    /** Plays paths in turn from the start, where an empty one passes. Returns the state after the last. */
    public State after(String... paths) throws TextException, PrologFault, IllegalMove {
        Engine engine = engine();
        State state = engine.start();
        for (int turn = 0; turn < paths.length; turn++) {
            state = turn == 0 ? state : engine.nextTurn(state);
            state = paths[turn].isEmpty() ? state : engine.move(state, PathCompiler.steps(paths[turn]));
        }
        return state;
    }

    /** Such as {@code "1,2 3"} for a player's cell and info, or {@code gone}. */
    public static String fate(State state, String player) {
        return state.players().stream()
                .filter(standing -> standing.player().name().equals(player))
                .map(standing -> standing.cell() + " " + standing.info())
                .findFirst()
                .orElse("gone");
    }

    private static String cell(Cell cell, List<String> parts) {
        String last = parts.get(parts.size() - 1);
        String player =
                last.matches("[AD]\\d+") ? last.replace("A", "attaccante").replace("D", "difensore") : "nothing";
        return "%s:%s,%s,%s\n".formatted(cell, parts.get(0), parts.contains("e") ? "e" : "nothing", player);
    }
}
