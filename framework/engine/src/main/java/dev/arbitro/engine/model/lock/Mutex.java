package dev.arbitro.engine.model.lock;

import dev.arbitro.engine.model.thread.ThreadModel;
import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Hash;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Patience;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.Wake;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A reentrant lock, with an optional shared mode. Its level is 2 when free, 1 when shared and 0 when owned. */
class Mutex extends Synchronizer implements Exclusive {
    static final int FREE = 2;
    static final int SHARED = 1;
    private static final int SHARED_HOLD = 1 << 16;

    private final Map<Actor, Integer> readers = new LinkedHashMap<>(0);
    private @Nullable Actor owner;
    private int holds;

    Mutex(Object visible, boolean fair) {
        super(visible, fair);
    }

    Wake lock(String action, Patience patience) {
        Operation operation = Operation.write(this, action).with(patience);
        Wake wake = isHeldByMe() ? run.await(operation) : admit(operation.needs(FREE));
        if (wake == Wake.READY) {
            take(1);
        }
        return wake;
    }

    /** Barges in even if the lock is fair, as the JDK's does. */
    boolean tryLock(String action) {
        run.write(this, action);
        boolean available = isHeldByMe() || level() == FREE;
        if (available) {
            take(1);
        }
        return run.outcome(available);
    }

    void unlock(String action) {
        run.write(this, action);
        checkHeld();
        give(1);
    }

    Wake lockShared(String action, Patience patience) {
        Operation operation = Operation.write(this, action).with(patience);
        Wake wake = isHeldByMe() || sharedHolds() > 0 ? run.await(operation) : admit(operation.needs(SHARED));
        if (wake == Wake.READY) {
            readers.merge(run.me(), 1, Integer::sum);
        }
        return wake;
    }

    boolean tryLockShared(String action) {
        run.write(this, action);
        boolean available = isHeldByMe() || level() >= SHARED;
        if (available) {
            readers.merge(run.me(), 1, Integer::sum);
        }
        return run.outcome(available);
    }

    void unlockShared(String action) {
        run.write(this, action);
        if (sharedHolds() == 0) {
            throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
        }
        readers.compute(run.me(), (me, count) -> count == null || count == 1 ? null : count - 1);
    }

    /** The running thread's own holds. No other thread can change them, so asking takes no step. */
    int holds() {
        int mine = isHeldByMe() ? holds : 0;
        run.me().view().see(mine);
        return mine;
    }

    int sharedHolds() {
        int mine = readers.getOrDefault(run.me(), 0);
        run.me().view().see(mine);
        return mine;
    }

    int allSharedHolds(String action) {
        run.read(this, action);
        return allSharedHolds();
    }

    /** For {@code toString}, which takes no step. */
    String describeHolds() {
        return "[Write locks = " + holds + ", Read locks = " + allSharedHolds() + "]";
    }

    String describeReaders() {
        return "[Read locks = " + allSharedHolds() + "]";
    }

    String describeOwner() {
        return owner == null ? "[Unlocked]" : "[Locked by thread " + owner.name() + "]";
    }

    @Nullable
    Thread inspectOwner(String action) {
        run.read(this, action);
        return owner == null ? null : ThreadModel.of(owner);
    }

    @Override
    public Resource resource() {
        return this;
    }

    @Override
    public boolean isHeldByMe() {
        return owner == run.me();
    }

    @Override
    public long freeLevel() {
        return FREE;
    }

    /** A writer that waits gives up its read holds too. They are returned in the upper half, as the JDK keeps them. */
    @Override
    public int releaseAll(String action) {
        run.write(this, action);
        int shared = sharedHolds();
        readers.clear();
        return giveAll() + shared * SHARED_HOLD;
    }

    /** The step that woke the waiter takes the lock too, where it can. */
    @Override
    public void retake(int count) {
        if (isFair() || level() != FREE) {
            admit(Operation.write(this, "takes {} back").needs(FREE));
        }
        take(count % SHARED_HOLD);
        if (count >= SHARED_HOLD) {
            readers.put(run.me(), count / SHARED_HOLD);
        }
    }

    @Override
    public void signalled(Actor waiter) {
        reserve(waiter);
    }

    @Override
    public long level() {
        return owner != null ? 0 : readers.isEmpty() ? FREE : SHARED;
    }

    @Override
    public List<Actor> holders() {
        return owner != null ? List.of(owner) : List.copyOf(readers.keySet());
    }

    @Override
    protected long state() {
        long state = stateOfLine() + (owner == null ? 0 : owner.key() * holds);
        if (!readers.isEmpty()) {
            for (Map.Entry<Actor, Integer> reader : readers.entrySet()) {
                state += Hash.of(reader.getKey().key(), 0) * reader.getValue();
            }
        }
        return state;
    }

    final void take(int count) {
        owner = run.me();
        holds += count;
    }

    final void give(int count) {
        holds -= count;
        if (holds == 0) {
            owner = null;
        }
    }

    final int giveAll() {
        int all = holds();
        give(all);
        return all;
    }

    private int allSharedHolds() {
        return readers.values().stream().mapToInt(Integer::intValue).sum();
    }
}
