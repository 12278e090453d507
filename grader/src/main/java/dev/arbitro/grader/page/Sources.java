package dev.arbitro.grader.page;

import dev.arbitro.host.report.SourceLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds in a submission's sources the lines that traces and messages name. */
final class Sources {
    private static final int MOST_CHARACTERS = 300_000;

    /** An excerpt of a program that is all on one line would be the whole, once for each of its errors. */
    private static final int MOST_CHARACTERS_OF_AN_EXCERPT = 3_000;

    private static final Pattern COMPILE_ERROR = Pattern.compile("(.+?\\.java):(\\d{1,9}): ");

    private final Map<String, String> byPath;
    private final Map<String, Listing> listings = new HashMap<>();

    Sources(Map<String, String> byPath) {
        this.byPath = byPath;
    }

    /**
     * Of several files with the name, one is chosen only if no other is long enough, since showing the wrong one would
     * mislead.
     */
    Optional<Listing> listingOf(SourceLine place) {
        List<Map.Entry<String, String>> fitting = byPath.entrySet().stream()
                .filter(source -> place.isIn(source.getKey()))
                .filter(source -> source.getValue().lines().count() >= place.line())
                .toList();
        if (fitting.size() != 1 || fitting.get(0).getValue().length() > MOST_CHARACTERS) {
            return Optional.empty();
        }
        Listing whole = listings.computeIfAbsent(
                fitting.get(0).getKey(), path -> Listing.of(path, fitting.get(0).getValue()));
        return Optional.of(new Listing(place.file(), whole.lines()));
    }

    Optional<Excerpt> excerptOf(SourceLine place) {
        return listingOf(place).filter(listing -> place.line() > 0).map(listing -> Excerpt.of(place, listing));
    }

    /** A compiler's error starts with the whole path, which may have spaces. */
    Optional<Excerpt> excerptOfError(String error) {
        Matcher start = COMPILE_ERROR.matcher(error);
        return start.lookingAt()
                ? excerptOf(new SourceLine(start.group(1), Integer.parseInt(start.group(2))))
                        .filter(excerpt -> lengthOf(excerpt) <= MOST_CHARACTERS_OF_AN_EXCERPT)
                : Optional.empty();
    }

    private static int lengthOf(Excerpt excerpt) {
        return excerpt.lines().stream()
                .flatMap(List::stream)
                .mapToInt(piece -> piece.text().length())
                .sum();
    }
}
