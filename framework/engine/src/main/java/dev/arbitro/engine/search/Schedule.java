package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Knowledge;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The decisions of a run. Any schedule can be followed: what cannot be done is skipped, and after its end each thread
 * runs until it blocks. That is what lets a shrinker edit one freely.
 *
 * @param seed of the program's own random numbers
 */
public record Schedule(long seed, Knowledge knowledge, List<Turn> turns, List<Decision> decisions) {
    /** A thread takes some steps in a row. */
    public record Turn(int thread, int steps) {}

    /** At the {@code index}th time that it faces this choice, a thread takes an option other than the ordinary one. */
    public record Decision(int thread, Choice choice, int index, int option) {}

    Schedule withTurns(List<Turn> newTurns) {
        return new Schedule(seed, knowledge, newTurns, decisions);
    }

    Schedule withDecisions(List<Decision> newDecisions) {
        return new Schedule(seed, knowledge, turns, newDecisions);
    }

    /** Whether it leaves every decision to the default, in which each thread runs until it blocks. */
    public boolean isPlain() {
        return turns.isEmpty() && decisions.isEmpty();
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
        List<Turn> turns = new ArrayList<>();
        for (int left = readNumber(in); left > 0; left--) {
            turns.add(new Turn(readNumber(in), readNumber(in)));
        }
        List<Decision> decisions = new ArrayList<>();
        for (int left = readNumber(in); left > 0; left--) {
            decisions.add(new Decision(readNumber(in), readChoice(in), readNumber(in), readNumber(in)));
        }
        return new Schedule(seed, knowledge, turns, decisions);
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
