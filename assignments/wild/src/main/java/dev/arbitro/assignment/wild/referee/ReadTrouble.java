package dev.arbitro.assignment.wild.referee;

import dev.arbitro.assignment.wild.model.Act;
import java.util.List;
import java.util.Optional;

/** The read that is to fail, and the one that is to be slow. */
final class ReadTrouble {
    private Optional<Act.Mishap> mishap = Optional.empty();
    private Optional<Act.Delay> delay = Optional.empty();
    private Optional<Act.Delay> finishedDelay = Optional.empty();
    private int excuses;
    private boolean excuseUsed;

    /** Is set before any thread starts, and so may be read outside an event. */
    private volatile boolean expected;

    void arm(Act act) {
        expected = true;
        if (act instanceof Act.Mishap failing) {
            mishap = Optional.of(failing);
        } else if (act instanceof Act.Delay slow) {
            delay = Optional.of(slow);
        }
    }

    boolean isExpected() {
        return expected;
    }

    boolean fails(Act.Read read) {
        if (mishap.isEmpty() || mishap.get().read() != read) {
            return false;
        }
        int spared = mishap.get().spared();
        mishap = spared == 0 ? Optional.empty() : Optional.of(new Act.Mishap(read, spared - 1));
        excuses += spared == 0 ? 1 : 0;
        return spared == 0;
    }

    boolean slows(Act.Delay read) {
        boolean slow = delay.equals(Optional.of(read));
        delay = slow ? Optional.empty() : delay;
        return slow;
    }

    void finish(Act.Delay read) {
        finishedDelay = Optional.of(read);
    }

    Optional<Act.Delay> finishedDelay() {
        return finishedDelay;
    }

    /** Whether a call may throw now. Calls that run at the same time may share one failure. */
    boolean excusesAThrow() {
        excuseUsed = true;
        return excuses > 0;
    }

    /** Once all is quiet, a failure that has been thrown is no excuse any more. */
    void quiet() {
        excuses -= excuseUsed ? 1 : 0;
        excuseUsed = false;
    }

    List<?> state() {
        return List.of(mishap, delay, finishedDelay, excuses, excuseUsed);
    }
}
