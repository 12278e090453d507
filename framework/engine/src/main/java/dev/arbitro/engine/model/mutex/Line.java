package dev.arbitro.engine.model.mutex;

import dev.arbitro.engine.fingerprint.Hash;
import dev.arbitro.engine.model.Fingerprinted;
import dev.arbitro.engine.scheduler.ScheduledThread;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The threads that wait for a synchronizer, in the order in which they came. */
@Fingerprinted("It is part of its synchronizer's state.")
final class Line {
    private record Waiter(ScheduledThread thread, long need) {}

    private final List<Waiter> waiters = new ArrayList<>(0);

    /** A sum over all pairs of neighbours. That tells every order apart, and costs the same in a line of any length. */
    private long state;

    long state() {
        return state;
    }

    void add(ScheduledThread thread, long need) {
        waiters.add(new Waiter(thread, need));
        state += linkTo(waiters.size() - 1);
    }

    void remove(ScheduledThread thread) {
        int index = indexOf(thread);
        state -= linkTo(index) + linkTo(index + 1);
        waiters.remove(index);
        state += linkTo(index);
    }

    boolean contains(ScheduledThread thread) {
        return indexOf(thread) < waiters.size();
    }

    @Nullable
    ScheduledThread first() {
        return waiters.isEmpty() ? null : waiters.get(0).thread;
    }

    /** A thread that is not in line is behind everyone. */
    boolean hasGreaterNeedBefore(ScheduledThread thread, long need) {
        for (int index = 0; index < waiters.size() && waiters.get(index).thread != thread; index++) {
            if (waiters.get(index).need > need) {
                return true;
            }
        }
        return false;
    }

    Stream<ScheduledThread> threads() {
        return waiters.stream().map(Waiter::thread);
    }

    private int indexOf(ScheduledThread thread) {
        int index = 0;
        while (index < waiters.size() && waiters.get(index).thread != thread) {
            index++;
        }
        return index;
    }

    private long linkTo(int index) {
        return index == waiters.size()
                ? 0
                : Hash.of(
                        index == 0 ? 0 : waiters.get(index - 1).thread.key(),
                        waiters.get(index).thread.key());
    }
}
