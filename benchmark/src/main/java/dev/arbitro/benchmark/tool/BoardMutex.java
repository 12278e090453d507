package dev.arbitro.benchmark.tool;

import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fray fails with an exception of its own when one {@code Semaphore.release} finds several threads waiting. */
final class BoardMutex {
    private static final Pattern BINARY_SEMAPHORE = Pattern.compile("Semaphore (\\w+) = new Semaphore\\(1\\)");
    private static final String LOCK = ReentrantLock.class.getName();

    private BoardMutex() {}

    /**
     * Swaps a semaphore for a lock if {@code inizia_mossa} begins by taking it and it is used only once more, to give it
     * back in {@code fine_mossa}. Any other use may be the very mistake, or may need a semaphore.
     */
    static String asLock(String source) {
        Matcher declaration = BINARY_SEMAPHORE.matcher(source);
        while (declaration.find()) {
            String name = declaration.group(1);
            if (count("inizia_mossa\\(\\)[^{]*\\{\\s*" + name + "\\.acquire\\(\\);", source) == 1
                    && count("fine_mossa\\(\\)[^{]*\\{[^}]*\\b" + name + "\\.release\\(\\);", source) == 1
                    && count("\\b" + name + "\\b", source) == 3) {
                return source.replace(declaration.group(), LOCK + " " + name + " = new " + LOCK + "()")
                        .replace(name + ".acquire()", name + ".lock()")
                        .replace(name + ".release()", name + ".unlock()");
            }
        }
        return source;
    }

    private static long count(String pattern, String source) {
        return Pattern.compile(pattern).matcher(source).results().count();
    }
}
