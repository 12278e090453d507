import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** An object under test, and the calls that can be made on it. Each takes a small number, and none may block. */
abstract class Specimen {
    interface Query {
        Object ask(int n) throws Exception;
    }

    interface Action {
        void act(int n) throws Exception;
    }

    /** When the caller's interrupt flag is set before a call. */
    enum Interrupt {
        SOMETIMES,
        ALWAYS,
        NEVER;

        boolean isSet(boolean drawn) {
            return this == ALWAYS || (this == SOMETIMES && drawn);
        }
    }

    record Call(String name, Interrupt interrupt, Query body) {}

    private final List<Call> calls = new ArrayList<>();

    final Call numbered(int number) {
        return calls.get(number % calls.size());
    }

    /** Ends the threads that the object has started, and returns what could not be asked before. */
    Object finish() throws Exception {
        return "done";
    }

    final void query(String name, Query body) {
        calls.add(new Call(name, Interrupt.SOMETIMES, body));
    }

    final void action(String name, Action body) {
        query(name, returningNothing(body));
    }

    /** A call that only the interrupt keeps from blocking. */
    final void blockingQuery(String name, Query body) {
        calls.add(new Call(name, Interrupt.ALWAYS, body));
    }

    final void blockingAction(String name, Action body) {
        blockingQuery(name, returningNothing(body));
    }

    /** A call whose answer to an interrupt depends on timing. */
    final void undisturbed(String name, Query body) {
        calls.add(new Call(name, Interrupt.NEVER, body));
    }

    /** The result, or the classes of the exception and of its cause. */
    static String outcomeOf(Callable<?> call) {
        try {
            return String.valueOf(call.call());
        } catch (Exception | Error thrown) {
            Throwable cause = thrown.getCause();
            boolean repeats = cause == null || cause.getClass() == thrown.getClass();
            return thrown.getClass().getName()
                    + (repeats ? "" : " from " + cause.getClass().getName());
        }
    }

    /** What {@code toString} says after the class and the hash. */
    static String stateIn(Object object) {
        String text = object.toString();
        return text.substring(text.indexOf('['));
    }

    /** Makes one argument in a few illegal. */
    static <T> T nullIfNegative(int n, T value) {
        return n < 0 ? null : value;
    }

    /** A task that fails for zero, and is missing for less. */
    static Callable<Integer> task(int n) {
        return nullIfNegative(n, () -> 12 / n);
    }

    private static Query returningNothing(Action body) {
        return n -> {
            body.act(n);
            return "returned";
        };
    }
}
