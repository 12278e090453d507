package dev.arbitro.engine.hooks;

import dev.arbitro.engine.problem.Frames;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Lets a course project's submission read its fixtures, which lie in the working folder, and no other file. */
public final class FileHooks {
    private static final Path FIXTURES = Path.of("").toAbsolutePath();
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    /** A class loader that knows the roles of its classes. */
    public interface Roles {
        boolean isSupplied(Class<?> type);

        boolean isSubmission(Class<?> type);

        boolean isTest(Class<?> type);
    }

    private FileHooks() {}

    /** Takes a path, a file or its name. Supplied code may read any, unless it does so for the submission. */
    public static void reads(@Nullable Object file, String api, boolean scheduled) {
        if (file != null && !isFixture(file) && isForTheSubmission()) {
            String call = api + " on a file that is no fixture";
            if (scheduled) {
                CallHooks.forbidden(call);
            } else {
                LiveHooks.forbidden(call);
            }
        }
    }

    private static boolean isFixture(Object file) {
        Path path = file instanceof Path given ? given : Path.of(file.toString());
        // A subclass of File could answer otherwise when the JDK asks.
        return !Frames.isOwn(file.getClass())
                && path.toAbsolutePath().normalize().startsWith(FIXTURES);
    }

    private static boolean isForTheSubmission() {
        return WALKER.walk(frames -> frames.map(StackWalker.StackFrame::getDeclaringClass)
                .filter(type -> type.getClassLoader() instanceof Roles roles && !roles.isSupplied(type))
                .findFirst()
                .filter(type -> ((Roles) type.getClassLoader()).isSubmission(type))
                .isPresent());
    }
}
