import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** A future task, with the methods that only a subclass sees. */
final class FutureTaskCalls extends Specimen {
    private static final class Exposed extends FutureTask<Integer> {
        int completions;

        Exposed(Callable<Integer> task) {
            super(task);
        }

        @Override
        protected void done() {
            completions++;
        }

        boolean repeat() {
            return runAndReset();
        }

        void settle(int n) {
            if (n > 0) {
                set(n);
            } else {
                setException(new IllegalStateException());
            }
        }
    }

    private Exposed future;

    FutureTaskCalls(int variant) {
        future = new Exposed(task(variant));
        action("new", n -> future = new Exposed(task(n)));
        action("new, cancelling itself", n -> future = new Exposed(() -> future.cancel(n > 0) ? 1 : 0));
        action("run", n -> future.run());
        query("runAndReset", n -> future.repeat());
        action("set", n -> future.settle(n));
        query("cancel", n -> future.cancel(n > 0));
        blockingQuery("get", n -> future.get());
        query("timed get", n -> future.get(0, nullIfNegative(n, SECONDS)));
        query("state", n -> List.of(future.isDone(), future.isCancelled(), future.completions));
    }
}
