package dev.arbitro.engine.scheduler;

import dev.arbitro.engine.run.Usage;
import java.util.IdentityHashMap;

/**
 * Measures the span of a computation: the most work, in calls and loop passes, along any chain in which each part has to
 * wait for the one before. A part waits for what started it, and for the threads, tasks and latches that it awaits. Who
 * gets a lock first, or which worker takes a task, adds no link, so that the span does not depend on the schedule.
 */
public final class Spans {
    private final Usage usage;

    /** For each thread, resource and task, the longest chain that ends there. */
    private final IdentityHashMap<Object, Long> chains = new IdentityHashMap<>(0);

    private ScheduledThread running;
    private boolean on;
    private long workCounted;
    private long longest;

    Spans(Usage usage, ScheduledThread first) {
        this.usage = usage;
        this.running = first;
    }

    public void begin() {
        chains.clear();
        longest = 0;
        workCounted = usage.work();
        on = true;
    }

    /** Returns the span since the beginning. */
    public long end() {
        ofRunningThread();
        on = false;
        return longest;
    }

    /** A thread, a task or a resource comes after all that the running thread has done. */
    public void handOver(Object next) {
        if (on) {
            chains.merge(next, ofRunningThread(), Math::max);
        }
    }

    /** The running thread takes up a task that was handed over. Returns its own chain, to {@link #resume} afterwards. */
    public long takeUp(Object task) {
        if (!on) {
            return 0;
        }
        long own = ofRunningThread();
        chains.put(running, chains.getOrDefault(task, own));
        return own;
    }

    public void resume(long own) {
        if (on) {
            ofRunningThread();
            chains.put(running, own);
        }
    }

    void switchTo(ScheduledThread next) {
        if (on) {
            ofRunningThread();
        }
        running = next;
    }

    /** A wait that only reads is for something that has happened for good, unlike one for a lock or an element. */
    void performed(Operation operation, Resource resource) {
        if (on && operation.isWrite()) {
            handOver(resource);
        } else if (on && operation.canBlock()) {
            chains.put(running, Math.max(ofRunningThread(), chains.getOrDefault(resource, 0L)));
        }
    }

    private long ofRunningThread() {
        long chain = chains.merge(running, usage.work() - workCounted, Long::sum);
        workCounted = usage.work();
        longest = Math.max(longest, chain);
        return chain;
    }
}
