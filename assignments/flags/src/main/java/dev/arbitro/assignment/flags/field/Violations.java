package dev.arbitro.assignment.flags.field;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.spi.Rule;
import dev.arbitro.spi.Stage;
import java.math.BigDecimal;
import java.time.Duration;

/** Tells the stage of broken rules, with a picture of the field. */
public record Violations(Stage stage, Matrix matrix) {
    public void broken(Rule rule, String message, String help) {
        stage.violation(rule, withSketch(message), help);
    }

    public void keptWaiting(Rule rule, String message, String help) {
        stage.keptWaiting(rule, withSketch(message), help);
    }

    /** For a fault after which there is nothing left to judge. It does not return. */
    public void fatal(Rule rule, String message, String help) {
        broken(rule, message, help);
        stage.abandon();
    }

    /** Ends the play if a pawn is about to be put on another. */
    public void requireFree(Rule rule, Pawn pawn, Cell cell) {
        Pawn other = matrix.pawnAt(cell);
        if (other != null && !other.equals(pawn)) {
            fatal(
                    rule,
                    "Pawn " + pawn + " is put into " + cell + " while pawn " + other + " is there.",
                    "Testing a cell and taking it must be one step, and a cell is released only once it is cleared.");
        }
    }

    private String withSketch(String message) {
        return (message + "\n" + String.join("\n", matrix.sketch())).strip();
    }

    /** As in "1.5 s", "20 ms" or "0.5 ms". */
    public static String inWords(Duration time) {
        return time.toMillis() < 1_000
                ? BigDecimal.valueOf(time.toNanos() / 1_000, 3)
                                .stripTrailingZeros()
                                .toPlainString() + " ms"
                : BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}
