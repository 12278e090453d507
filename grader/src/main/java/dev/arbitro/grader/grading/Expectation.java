package dev.arbitro.grader.grading;

import dev.arbitro.host.result.Status;
import dev.arbitro.host.result.SubmissionResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The verdict that an example of an assignment must get.
 *
 * @param expected {@code right}, or the kinds of error of which it must show one
 */
public record Expectation(String example, List<String> expected) {
    private static final String RIGHT = "right";

    /** Reads the rows after the header: a name, a tab, and the verdict with {@code |} between kinds. */
    public static List<Expectation> read(Path table) throws IOException {
        List<Expectation> rows = new ArrayList<>();
        for (String line : Files.readAllLines(table).stream()
                .skip(1)
                .filter(row -> !row.isBlank())
                .toList()) {
            String[] cells = line.split("\t", -1);
            if (cells.length < 2) {
                throw new IOException(table.getFileName() + " has no tab in the row: " + line);
            }
            rows.add(new Expectation(cells[0].strip(), List.of(cells[1].strip().split("\\|", -1))));
        }
        return rows;
    }

    /** What the result amounts to, in the table's words. */
    public static String verdictOf(SubmissionResult result) {
        if (result.status() != Status.GRADED) {
            return result.status().toString();
        }
        String kinds =
                result.errors().map(error -> error.kind().toString()).distinct().collect(Collectors.joining("|"));
        return !kinds.isEmpty() ? kinds : result.needsReview() ? "needs review" : RIGHT;
    }

    public boolean isMetBy(SubmissionResult result) {
        boolean fullMarks = result.score() != null && result.score().compareTo(result.maxScore()) == 0;
        return fullMarks == expected.contains(RIGHT)
                && Arrays.stream(verdictOf(result).split("\\|", -1)).anyMatch(expected::contains);
    }
}
