package dev.arbitro.engine.diagnosis;

import dev.arbitro.engine.hooks.FileHooks;
import dev.arbitro.engine.problem.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells the files of a course's tests from those that a student can change. */
final class SourceFiles {
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private final Map<String, Boolean> isTest = new HashMap<>();

    /** Takes the program's lines on the caller's stack. */
    void meet(List<Place> stack) {
        if (!stack.stream().allMatch(place -> isTest.containsKey(place.file()))) {
            WALKER.forEach(frame -> {
                Class<?> type = frame.getDeclaringClass();
                if (type.getClassLoader() instanceof FileHooks.Roles roles) {
                    isTest.merge(frame.getFileName(), roles.isTest(type), Boolean::logicalOr);
                }
            });
        }
    }

    /** Beside tests, a file that no event was in may be one of theirs. */
    boolean isOwn(Place place) {
        return place.line() > 0 && !isTest.getOrDefault(place.file(), isTest.containsValue(true));
    }
}
