package dev.arbitro.engine.scheduler;

import dev.arbitro.engine.problem.Names;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a model tells the trace of a run. Searches have no trace, and then each call does nothing. */
public final class Tracing {
    private final Threads threads;
    private final @Nullable Observer observer;

    Tracing(Threads threads, @Nullable Observer observer) {
        this.threads = threads;
        this.observer = observer;
    }

    /** Guards work that only a trace needs, such as building a text. */
    public boolean isOn() {
        return observer != null;
    }

    /** Whether the current step will be in the trace, which has only the last ones of a long run. */
    public boolean isStepTraced() {
        return observer != null && observer.isStepTraced();
    }

    /** Adds a line that is not a step. A {@code {}} in the action stands for the resource. */
    public void note(Resource resource, String action) {
        if (observer != null) {
            observer.noted(threads.running(), resource, action);
        }
    }

    /** Shows what the current step returns, and returns it. */
    public boolean returning(boolean result) {
        if (observer != null) {
            observer.returned(result);
        }
        return result;
    }

    /** An exception has reached a handler of the running thread, or its end. */
    public void threw(Throwable thrown) {
        if (observer != null) {
            observer.threw(thrown);
        }
    }

    /** Shows this in place of the current step's action and state. */
    public void amend(String action) {
        if (observer != null) {
            observer.amended(action);
        }
    }

    /** Names an object, by a string or by a {@link Names.Derived derived} name. */
    public void name(Object object, Object name) {
        if (observer != null) {
            observer.stored(object, name);
        }
    }

    /** Reads "queue.take()", or only "take()" without a trace, for an object that is not the step's resource. */
    public String callOn(Object receiver, String call) {
        return observer == null ? call : observer.names().of(receiver) + "." + call;
    }

    /** Shows a picture of state that lives outside the program beside each step. */
    public void depict(Supplier<List<String>> picture) {
        if (observer != null) {
            observer.depicted(picture);
        }
    }

    /** Guards a call of {@link #tell} on a hot path, where making its lambda would cost more than the step. */
    public boolean isDiagnosed() {
        return observer != null && observer.isDiagnosing();
    }

    /** Tells the observer something that few need. */
    public void tell(Consumer<Observer> news) {
        if (observer != null) {
            news.accept(observer);
        }
    }

    @Nullable
    Observer observer() {
        return observer;
    }
}
