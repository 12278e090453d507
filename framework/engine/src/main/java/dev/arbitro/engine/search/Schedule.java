package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Knowledge;
import dev.arbitro.engine.scheduler.Observer;
import dev.arbitro.engine.scheduler.Selection;
import dev.arbitro.engine.scheduler.Setup;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The decisions of a run. Any schedule can be followed: what cannot be done is skipped, and after its end each thread
 * runs until it blocks. That is what lets a shrinker edit one freely.
 *
 * @param seed of the program's own random numbers
 * @param drift whether, after the end, the seed picks threads at random; that names a run of any length in few bytes
 */
public record Schedule(
        long seed,
        Knowledge knowledge,
        Selection selection,
        boolean drift,
        List<Turn> turns,
        List<Decision> decisions) {
    /** A thread takes some steps in a row. */
    public record Turn(int thread, int steps) {}

    /** At the {@code index}th time that it faces this choice, a thread takes an option other than the ordinary one. */
    public record Decision(int thread, Choice choice, int index, int option) {}

    Schedule withTurns(List<Turn> newTurns) {
        return new Schedule(seed, knowledge, selection, drift, newTurns, decisions);
    }

    Schedule withDecisions(List<Decision> newDecisions) {
        return new Schedule(seed, knowledge, selection, drift, turns, newDecisions);
    }

    Schedule withSelection(Selection newSelection) {
        return new Schedule(seed, knowledge, newSelection, drift, turns, decisions);
    }

    Schedule plain() {
        return new Schedule(seed, knowledge, selection, false, List.of(), List.of());
    }

    static Schedule drifting(long seed, Knowledge knowledge) {
        return new Schedule(seed, knowledge, Selection.ALL, true, List.of(), List.of());
    }

    /** For a run that follows this schedule up to the problem with this key. */
    public Setup setup(Subject subject, String stopAt, @Nullable Observer observer) {
        return new Setup(subject.limits(), knowledge, seed, selection, stopAt, observer);
    }

    /** Whether it leaves every decision to the default, in which each thread runs until it blocks. */
    public boolean isPlain() {
        return equals(plain());
    }

    public boolean needs(Choice choice) {
        return decisions.stream().anyMatch(decision -> decision.choice() == choice);
    }

    public void writeTo(DataOutput out) throws IOException {
        out.writeLong(seed);
        writeNumber(out, knowledge.size());
        for (int fact : knowledge.facts().toArray()) {
            out.writeInt(fact);
        }
        List<Integer> kept = selection.kept();
        writeNumber(out, kept == null ? 0 : kept.size() + 1);
        for (int index : kept == null ? List.<Integer>of() : kept) {
            writeNumber(out, index);
        }
        out.writeBoolean(drift);
        writeNumber(out, turns.size());
        for (Turn turn : turns) {
            writeNumber(out, turn.thread());
            writeNumber(out, turn.steps());
        }
        writeNumber(out, decisions.size());
        for (Decision decision : decisions) {
            for (int number :
                    List.of(decision.thread(), decision.choice().ordinal(), decision.index(), decision.option())) {
                writeNumber(out, number);
            }
        }
    }

    public static Schedule readFrom(DataInput in) throws IOException {
        long seed = in.readLong();
        Knowledge knowledge = Knowledge.NONE;
        for (int left = readNumber(in); left > 0; left--) {
            knowledge = knowledge.with(in.readInt());
        }
        Selection selection = readSelection(in);
        boolean drift = in.readBoolean();
        List<Turn> turns = new ArrayList<>();
        for (int left = readNumber(in); left > 0; left--) {
            turns.add(new Turn(readNumber(in), readNumber(in)));
        }
        List<Decision> decisions = new ArrayList<>();
        for (int left = readNumber(in); left > 0; left--) {
            decisions.add(new Decision(readNumber(in), readChoice(in), readNumber(in), readNumber(in)));
        }
        return new Schedule(seed, knowledge, selection, drift, turns, decisions);
    }

    private static Selection readSelection(DataInput in) throws IOException {
        int count = readNumber(in) - 1;
        List<Integer> kept = new ArrayList<>();
        while (kept.size() < count) {
            kept.add(readNumber(in));
        }
        return count < 0 ? Selection.ALL : new Selection(kept);
    }

    private static Choice readChoice(DataInput in) throws IOException {
        int ordinal = readNumber(in);
        if (ordinal < 0 || ordinal >= Choice.values().length) {
            throw new IOException("unknown choice " + ordinal);
        }
        return Choice.values()[ordinal];
    }

    /** Seven bits to a byte, because a token is typed and most numbers are small. */
    private static void writeNumber(DataOutput out, int number) throws IOException {
        int rest = number;
        for (; rest > 0x7f; rest >>>= 7) {
            out.writeByte(rest | 0x80);
        }
        out.writeByte(rest);
    }

    private static int readNumber(DataInput in) throws IOException {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            int next = in.readUnsignedByte();
            number |= (next & 0x7f) << shift;
            if (next <= 0x7f) {
                return number;
            }
        }
    }
}
