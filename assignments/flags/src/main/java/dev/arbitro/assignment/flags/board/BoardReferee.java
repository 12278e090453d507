package dev.arbitro.assignment.flags.board;

import static java.util.Objects.requireNonNull;

import dev.arbitro.api.flags.Board;
import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.assignment.flags.board.Attempt.Outcome;
import dev.arbitro.assignment.flags.field.Matrix;
import dev.arbitro.assignment.flags.field.Part;
import dev.arbitro.assignment.flags.field.Violations;
import dev.arbitro.assignment.flags.field.WatchedField;
import dev.arbitro.spi.Event;
import dev.arbitro.spi.Referee;
import dev.arbitro.spi.Stage;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Judges each call on the board by what it did to the field, what it returned and how long it took. */
final class BoardReferee implements Referee, WatchedField.Judge {
    /** Room for a board that sleeps and tries again. */
    private static final Duration SLACK = Duration.ofMillis(250);

    /** A call that has not returned. */
    private static final class Call {
        final Attempt attempt;
        final Duration start;
        final boolean foundTaken;
        boolean contended;

        Call(Attempt attempt, Duration start, boolean foundTaken) {
            this.attempt = attempt;
            this.start = start;
            this.foundTaken = foundTaken;
        }
    }

    private final Stage stage;
    private final Matrix matrix;
    private final Violations violations;
    private final boolean oneIsHeldUp;
    private final Map<Pawn, Call> calls = new LinkedHashMap<>();
    private final Map<Cell, Duration> freedAt = new LinkedHashMap<>();
    /** The interrupts that no call has thrown for yet. */
    private final Map<Pawn, Duration> pendingSince = new LinkedHashMap<>();
    /** A board may throw and leave the status set, so any later wait of these pawns may throw too. */
    private final Set<Pawn> everInterrupted = new HashSet<>();

    BoardReferee(Stage stage, Matrix matrix, boolean oneIsHeldUp) {
        this.stage = stage;
        this.matrix = matrix;
        this.violations = new Violations(stage, matrix);
        this.oneIsHeldUp = oneIsHeldUp;
    }

    /** Makes the call in this thread, and returns whether the pawn has entered. */
    boolean call(Board board, Attempt attempt) {
        stage.witness(eventOf("calls " + attempt), () -> begin(attempt));
        Outcome outcome = attempt.makeOn(board);
        String ending = switch (outcome) {
            case ENTERED -> "has entered ";
            case REFUSED -> "is refused ";
            case INTERRUPTED -> "gets an InterruptedException, and not ";
        };
        stage.witness(eventOf(ending + attempt.to()), () -> {
            Call call = requireNonNull(calls.remove(attempt.pawn()));
            judgeField(attempt, outcome);
            judgeInterrupt(call, outcome);
            if (outcome != Outcome.INTERRUPTED) {
                judgeWaiting(call, outcome == Outcome.ENTERED, stage.now().minus(call.start));
            }
        });
        return outcome == Outcome.ENTERED;
    }

    void interrupt(Pawn pawn, Stage.Cast thread) {
        stage.witness(eventOf("is about to interrupt pawn " + pawn), () -> {
            pendingSince.put(pawn, stage.now());
            everInterrupted.add(pawn);
        });
        thread.interrupt();
    }

    @Override
    public void puts(Pawn pawn, Cell cell) {
        Call call = calls.get(pawn);
        if (call == null || !call.attempt.touches(cell)) {
            violations.fatal(
                    BoardRules.EXCLUSION, "Pawn " + pawn + " is put into " + cell + ", which it did not ask for.", "");
        }
        violations.requireFree(BoardRules.EXCLUSION, pawn, cell);
    }

    @Override
    public void clears(Cell cell) {
        Pawn erased = matrix.pawnAt(cell);
        Call call = calls.get(erased);
        if (erased != null && (call == null || !call.attempt.touches(cell))) {
            violations.fatal(
                    BoardRules.EXCLUSION,
                    "Clearing " + cell + " erases pawn " + erased + ", which is not leaving it.",
                    "Clear a cell while it is still yours, and only then release it.");
        }
        freedAt.put(cell, stage.now());
    }

    @Override
    public void removesFlag(Cell cell) {
        violations.fatal(
                BoardRules.EXCLUSION,
                "The board removes a flag from " + cell + ".",
                "Flags are for the pawns to take.");
    }

    @Override
    public int[] state() {
        // Sums, because the order in which the maps were filled makes no difference.
        int ofCalls = calls.values().stream()
                .mapToInt(call -> scatter(call.attempt + " " + call.start + call.foundTaken + call.contended))
                .sum();
        IntStream sums = IntStream.of(
                ofCalls, sumOf(freedAt.entrySet()), sumOf(pendingSince.entrySet()), sumOf(everInterrupted));
        return IntStream.concat(matrix.state(), sums).toArray();
    }

    private static int sumOf(Set<?> items) {
        return items.stream().mapToInt(item -> scatter(item.toString())).sum();
    }

    private static int scatter(String text) {
        return new SplittableRandom(text.hashCode()).nextInt();
    }

    private static Event eventOf(String description) {
        return Event.of(description).reading(Part.FIELD).changing(Part.GAME);
    }

    private void begin(Attempt attempt) {
        Call call = new Call(attempt, stage.now(), matrix.pawnAt(attempt.to()) != null);
        for (Call other : calls.values()) {
            if (other.attempt.touches(attempt.from()) || other.attempt.touches(attempt.to())) {
                other.contended = true;
                call.contended = true;
            }
        }
        calls.put(attempt.pawn(), call);
    }

    private void judgeField(Attempt attempt, Outcome outcome) {
        boolean entered = outcome == Outcome.ENTERED;
        boolean inNew = attempt.pawn().equals(matrix.pawnAt(attempt.to()));
        boolean inOld = attempt.pawn().equals(matrix.pawnAt(attempt.from()));
        if (inNew != entered || (attempt.way() != Way.PLACE && inOld == entered)) {
            String where = inNew && inOld && attempt.way() != Way.PLACE
                    ? "in both cells"
                    : inNew ? "in " + attempt.to() : inOld ? "still in " + attempt.from() : "nowhere";
            violations.fatal(
                    BoardRules.EXCLUSION,
                    "The call of " + attempt
                            + (entered ? " succeeds" : outcome == Outcome.REFUSED ? " gives up" : " is interrupted")
                            + ", but the field has the pawn " + where + ".",
                    "A move that succeeds puts and clears. One that gives up or is interrupted leaves the field as it was.");
        }
    }

    private void judgeInterrupt(Call call, Outcome outcome) {
        Pawn pawn = call.attempt.pawn();
        Duration since = pendingSince.get(pawn);
        if (since != null && call.attempt.way().waits()) {
            Duration waited = stage.now().minus(since.compareTo(call.start) > 0 ? since : call.start);
            if (waited.compareTo(SLACK) > 0) {
                wrongWayIn(
                        call,
                        "goes on waiting for " + Violations.inWords(waited) + " after its thread is interrupted.",
                        "Can this wait be interrupted? Has this call, or one before it, swallowed the interrupt?");
            }
        }
        if (outcome == Outcome.INTERRUPTED) {
            pendingSince.remove(pawn);
            if (!everInterrupted.contains(pawn)) {
                wrongWayIn(call, "throws InterruptedException, but nobody has interrupted its thread.", "");
            }
        }
    }

    private void judgeWaiting(Call call, boolean entered, Duration took) {
        Way way = call.attempt.way();
        boolean unhindered = !call.foundTaken && !call.contended;
        boolean slow = took.compareTo(SLACK) > 0;
        if (oneIsHeldUp) {
            if (unhindered && call.attempt.pawn().player() > 0 && (slow || !entered)) {
                violations.keptWaiting(
                        BoardRules.INDEPENDENCE,
                        "While pawn A0 is held up elsewhere, " + call.attempt
                                + (entered ? " takes " + Violations.inWords(took) : " gives up") + ".",
                        "What do the two pawns share? Each cell needs a semaphore of its own.");
            }
        } else if (unhindered && !entered) {
            wrongWayIn(
                    call,
                    "refuses a cell that is free and that nobody else is using.",
                    "Is each cell's semaphore its own, and always given back?");
        } else if (way == Way.TIMED) {
            judgePatience(call, entered, took);
        } else if (!way.waits() && (slow || (call.foundTaken && !call.contended && !took.isZero()))) {
            wrongWayIn(
                    call,
                    "waits for " + Violations.inWords(took) + ".",
                    "It must not wait for a pawn that stands still, or that is itself waiting.");
        }
    }

    private void judgePatience(Call call, boolean entered, Duration took) {
        Duration allowed = call.attempt.patience();
        String patience = ", with a patience of " + Violations.inWords(allowed) + ".";
        Cell to = call.attempt.to();
        Duration freeFor = stage.now().minus(freedAt.getOrDefault(to, Duration.ZERO));
        if (took.compareTo(allowed.plus(SLACK)) > 0) {
            wrongWayIn(
                    call,
                    "returns after " + Violations.inWords(took) + patience,
                    "After a wake-up, wait only for the time that is left.");
        } else if (!entered && took.plusMillis(1).compareTo(allowed) < 0) {
            wrongWayIn(
                    call,
                    "gives up after " + Violations.inWords(took) + patience,
                    pendingSince.containsKey(call.attempt.pawn())
                            ? "Its thread is interrupted, which is no refusal: let the InterruptedException through."
                            : "Keep waiting until the time is used up.");
        } else if (!entered && matrix.pawnAt(to) == null && freeFor.compareTo(SLACK) > 0 && !isWanted(to)) {
            wrongWayIn(
                    call,
                    "gives up, although the cell has been free for " + Violations.inWords(freeFor) + ".",
                    "Who tells a waiting pawn that its cell is free?");
        }
    }

    private boolean isWanted(Cell cell) {
        return calls.values().stream().anyMatch(other -> other.attempt.touches(cell));
    }

    private void wrongWayIn(Call call, String what, String help) {
        violations.broken(BoardRules.WAYS_IN, "The call of " + call.attempt + " " + what, help);
    }
}
