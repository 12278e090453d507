package dev.arbitro.grader.page;

import dev.arbitro.host.report.SourceLine;
import java.util.List;

/**
 * A line of a source, with those around it.
 *
 * @param first the number of the first of them
 */
public record Excerpt(SourceLine place, int first, List<List<Listing.Piece>> lines) {
    private static final int AROUND = 2;

    static Excerpt of(SourceLine place, Listing listing) {
        int first = Math.max(1, place.line() - AROUND);
        int last = Math.min(listing.lines().size(), place.line() + AROUND);
        return new Excerpt(place, first, listing.lines().subList(first - 1, last));
    }
}
