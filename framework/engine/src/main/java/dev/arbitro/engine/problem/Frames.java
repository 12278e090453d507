package dev.arbitro.engine.problem;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the program's own lines out of a stack. The JDK's frames differ by version, so they never reach a result. */
public final class Frames {
    /** The name of every class loader that defines classes under test. */
    public static final String LOADER = "program";

    /** Takes the place of the source file in a class whose lines are never shown. */
    public static final String SUPPLIED_SOURCE = "supplied code";

    /** Starts the name of a generated method that stands in for a method reference. */
    public static final String BRIDGE = "$reference$";

    /** Unlike a stack trace, it finds the innermost line as fast at the bottom of a deep recursion. */
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private Frames() {}

    /** The innermost line of the program, or null if the stack holds none. */
    public static @Nullable Place innermost(StackTraceElement[] stack) {
        return placesIn(Arrays.stream(stack)).findFirst().orElse(null);
    }

    /** The program's lines on the caller's stack, the innermost first. For a whole stack, a trace is cheaper than a walk. */
    public static List<Place> all() {
        return placesIn(Arrays.stream(new Throwable().getStackTrace())).toList();
    }

    /** The line that threw, or called the JDK's code that did, if that is neither the program's nor the engine's. */
    public static @Nullable Place outsideThrower(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .filter(frame ->
                        frame.getModuleName() == null && !frame.getClassName().startsWith("dev.arbitro.engine."))
                .findFirst()
                .filter(frame -> !LOADER.equals(frame.getClassLoaderName()))
                .map(frame -> Place.of(frame.getFileName(), frame.getLineNumber(), frame.getMethodName()))
                .orElse(null);
    }

    public static @Nullable Place here() {
        return WALKER.walk(frames -> placesIn(ownAmong(frames)).findFirst()).orElse(null);
    }

    /** Reads " at File.java:12", or nothing for an unknown place. */
    public static String at(@Nullable Place place) {
        return place == null ? "" : " at " + place;
    }

    /** Whether the class is one of the program's. */
    public static boolean isOwn(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader != null && LOADER.equals(loader.getName());
    }

    private static Stream<StackTraceElement> ownAmong(Stream<StackWalker.StackFrame> frames) {
        return frames.filter(frame -> isOwn(frame.getDeclaringClass()))
                .map(StackWalker.StackFrame::toStackTraceElement);
    }

    private static Stream<Place> placesIn(Stream<StackTraceElement> stack) {
        return stack.filter(Frames::isOwn).map(frame -> {
            String method = frame.getMethodName();
            if (method.startsWith(BRIDGE)) {
                method = method.substring(method.indexOf('$', BRIDGE.length()) + 1);
            }
            return Place.of(frame.getFileName(), frame.getLineNumber(), method);
        });
    }

    private static boolean isOwn(StackTraceElement frame) {
        return LOADER.equals(frame.getClassLoaderName()) && !SUPPLIED_SOURCE.equals(frame.getFileName());
    }
}
