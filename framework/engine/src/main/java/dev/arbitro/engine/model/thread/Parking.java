package dev.arbitro.engine.model.thread;

import dev.arbitro.engine.model.Clocks;
import dev.arbitro.engine.model.Redirects;
import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Operation.Role;
import dev.arbitro.engine.scheduler.Patience;
import dev.arbitro.engine.scheduler.Wake;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Models {@link LockSupport}. */
public final class Parking {
    private Parking() {}

    @Redirects(LockSupport.class)
    public static void park() {
        parkFor(Patience.INTERRUPTIBLY);
    }

    @Redirects(LockSupport.class)
    public static void park(@Nullable Object blocker) {
        park();
    }

    @Redirects(LockSupport.class)
    public static void parkNanos(long nanos) {
        if (nanos > 0) {
            parkFor(Patience.of(nanos, TimeUnit.NANOSECONDS));
        }
    }

    @Redirects(LockSupport.class)
    public static void parkNanos(@Nullable Object blocker, long nanos) {
        parkNanos(nanos);
    }

    @Redirects(LockSupport.class)
    public static void parkUntil(long deadline) {
        parkFor(Clocks.until(deadline));
    }

    @Redirects(LockSupport.class)
    public static void parkUntil(@Nullable Object blocker, long deadline) {
        parkUntil(deadline);
    }

    @Redirects(LockSupport.class)
    public static void unpark(@Nullable Thread thread) {
        Actor target = thread == null ? null : ((ThreadModel) thread).started();
        if (target != null) {
            Execution.current().write(target.lifeline(), "unparks {}");
            target.setPermit(true);
        }
    }

    private static void parkFor(Patience patience) {
        Execution run = Execution.current();
        Actor me = run.me();
        boolean restless = run.choose(Choice.SPURIOUS_WAKE_UP, 2) == 1;
        Operation park = Operation.write(me.lifeline(), "park()")
                .when(() -> restless || me.hasPermit())
                .with(patience);
        if (patience.timed()) {
            park.as(Role.SLEEP);
        }
        if (run.await(restless ? park.waiting() : park) == Wake.READY && !me.hasPermit()) {
            run.note(me.lifeline(), "nobody unparked it: the wake-up is spurious");
        }
        me.setPermit(false);
    }
}
