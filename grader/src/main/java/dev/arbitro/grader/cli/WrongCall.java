package dev.arbitro.grader.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The command line asks for something that cannot be done. The message says what to change. */
final class WrongCall extends RuntimeException {
    WrongCall(String message) {
        super(message);
    }

    /** The candidate that is closest to a word, if any is close enough to have been meant. */
    static Optional<String> closest(String word, Collection<String> candidates) {
        ToIntFunction<String> distance = candidate -> LevenshteinDistance.getDefaultInstance()
                .apply(word.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
        return candidates.stream()
                .sorted()
                .filter(candidate ->
                        distance.applyAsInt(candidate) <= Math.max(2, word.length() / 3) || candidate.startsWith(word))
                .min(Comparator.comparingInt(distance));
    }

    /** Returns the path if it exists. */
    static Path existing(Path path) {
        if (Files.exists(path)) {
            return path;
        }
        throw new WrongCall("There is no file or folder " + path + "."
                + meant(path).map(found -> " Did you mean " + found + "?").orElse(""));
    }

    /** Mends each part of the path that does not exist. */
    private static Optional<Path> meant(Path path) {
        Path mended = path.isAbsolute() ? requireNonNull(path.getRoot()) : Path.of("");
        for (Path part : path) {
            String[] names =
                    Objects.requireNonNullElse(mended.toAbsolutePath().toFile().list(), new String[0]);
            Optional<String> name = Files.exists(mended.resolve(part))
                    ? Optional.of(part.toString())
                    : closest(part.toString(), List.of(names));
            if (name.isEmpty()) {
                return Optional.empty();
            }
            mended = mended.resolve(name.get());
        }
        return Optional.of(mended);
    }
}
