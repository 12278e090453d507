package dev.arbitro.engine.problem;

import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Words an exception that nobody caught, in a way that is the same on every JDK. */
public final class ExceptionMessage {
    /** The subject of an exception that looks like a slip in the code around the program, such as a referee's. */
    public static final String OUTSIDE = "outside";

    private static final String NOT_HELD = "Only the thread that holds a lock may wait on it, notify it or unlock it.";

    private static final List<Class<?>> SLIPS = List.of(
            NullPointerException.class,
            IndexOutOfBoundsException.class,
            ArithmeticException.class,
            ClassCastException.class,
            NegativeArraySizeException.class,
            NoSuchElementException.class,
            ConcurrentModificationException.class,
            UnsupportedOperationException.class,
            LinkageError.class);

    private static final int LONGEST_TEXT = 2_000;
    private static final int DEEPEST_CAUSE = 20;

    private ExceptionMessage() {}

    /** May run the program's own {@code getMessage}, so it belongs on the thread that threw. */
    public static Problem of(String thread, Throwable thrown) {
        Throwable root = rootOf(thrown);
        Place place = placeOf(root, thrown);
        String where = Frames.at(place);
        if (root instanceof OutOfMemoryError) {
            return Problem.error(Problem.Kind.LIMIT, "The program ran out of memory.", "What grows without end?");
        }
        if (root instanceof AssertionError) {
            return Problem.error(
                    Problem.Kind.VIOLATION,
                    "An assertion failed in " + thread + where + textOf(root) + causeOf(root),
                    null);
        }
        String message = thread + " threw " + root.getClass().getSimpleName() + where + textOf(root);
        Place outside = Frames.outsideThrower(root.getStackTrace());
        if (outside != null && isSlip(root)) {
            String told = message + "\nIt comes from the assignment's code, at " + outside + ".";
            return new Problem(
                    Problem.Kind.EXCEPTION, true, OUTSIDE, names -> told, "What did the submission pass or return?");
        }
        return Problem.error(Problem.Kind.EXCEPTION, message, helpFor(root))
                .at(root instanceof StackOverflowError ? null : place);
    }

    /** The warning for one that the program has caught and printed. */
    public static Problem ofPrinted(String thread, Throwable printed) {
        Throwable root = rootOf(printed);
        String message = thread + " caught and printed " + root.getClass().getSimpleName() + ", thrown"
                + Frames.at(placeOf(root, printed)) + textOf(root);
        return new Problem(
                Problem.Kind.EXCEPTION,
                false,
                "printed",
                names -> message,
                "Printing an exception does not undo it. Is this schedule one that the program should cope with?");
    }

    /** Whether the problem is that a thread used a lock which it does not hold. */
    public static boolean isOfLockNotHeld(Problem problem) {
        return NOT_HELD.equals(problem.help());
    }

    /** Whether it fails a test from any thread. Tests let their other threads die of many things, but not of these. */
    public static boolean failsATest(Throwable thrown) {
        Throwable root = rootOf(thrown);
        return root instanceof Error || isSlip(root);
    }

    /** Whether it says no more than that the thread was told to stop. */
    public static boolean isInterruption(Throwable thrown) {
        Throwable root = rootOf(thrown);
        return root instanceof InterruptedException
                || root instanceof BrokenBarrierException
                || root instanceof CancellationException;
    }

    private static boolean isSlip(Throwable root) {
        return SLIPS.stream().anyMatch(slip -> slip.isInstance(root));
    }

    /** An assertion that expected no exception, or another, has the one that came as its cause. */
    private static String causeOf(Throwable assertion) {
        Throwable cause = assertion.getCause() == null ? null : rootOf(assertion.getCause());
        return cause == null || cause instanceof AssertionError
                ? ""
                : "\nThe cause is " + cause.getClass().getSimpleName()
                        + Frames.at(Frames.innermost(cause.getStackTrace())) + textOf(cause);
    }

    private static @Nullable Place placeOf(Throwable root, Throwable wrapper) {
        Place place = Frames.innermost(root.getStackTrace());
        return place != null ? place : Frames.innermost(wrapper.getStackTrace());
    }

    private static Throwable rootOf(Throwable thrown) {
        Throwable root = thrown;
        for (int depth = 0;
                depth < DEEPEST_CAUSE && root.getCause() != null && !(root instanceof AssertionError);
                depth++) {
            root = root.getCause();
        }
        return root;
    }

    private static String textOf(Throwable root) {
        StackTraceElement[] stack = root.getStackTrace();
        boolean wordedByJdk = (stack.length > 0 && stack[0].getModuleName() != null)
                || root instanceof ClassCastException
                || (root instanceof LinkageError && !(root instanceof NoClassDefFoundError));
        String text = root.getMessage();
        if (text == null
                || (wordedByJdk
                        && !(root instanceof IndexOutOfBoundsException || root instanceof ClassNotFoundException))) {
            return "";
        }
        return ": " + (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text);
    }

    private static @Nullable String helpFor(Throwable root) {
        if (root instanceof IllegalMonitorStateException) {
            return NOT_HELD;
        }
        if (root instanceof ConcurrentModificationException) {
            return "The collection changed during an iteration. Hold its lock for the whole loop.";
        }
        return root instanceof StackOverflowError ? "Which call never stops calling itself?" : null;
    }
}
