package dev.arbitro.grader.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table saved as CSV, with any usual separator, empty rows, and perhaps a title above its header. */
public record Sheet(Document document, List<String> header, List<Sheet.Row> rows) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int HEADER_WITHIN = 20;
    private static final Pattern PADDING = Pattern.compile("^[\\h\\v\\uFEFF\\u200B]+|(?<![\\h\\v])[\\h\\v\\u200B]+$");

    /** It has a cell for each column of the header. */
    public record Row(long line, List<String> cells) {}

    private record Layout(char separator, Row header, long known) {}

    /**
     * The header is the early row that names the most known columns.
     *
     * @param expected completes "needs a header with"
     */
    public static Sheet read(Document document, Predicate<String> isKnown, String expected) {
        Layout best = null;
        for (char separator : SEPARATORS) {
            for (Row row : firstRows(document, separator)) {
                long known = row.cells().stream().filter(isKnown).count();
                if (known > (best == null ? 0 : best.known())) {
                    best = new Layout(separator, row, known);
                }
            }
        }
        if (best == null) {
            throw new BadInput(document.name() + " needs a header with " + expected + ".");
        }
        return bodyOf(document, best);
    }

    /** The first column with one of these names, which are tried in order and compared as {@link Words#joined}. */
    public OptionalInt column(Collection<String> names) {
        List<String> own = header.stream().map(Words::joined).toList();
        return names.stream()
                .mapToInt(name -> own.indexOf(Words.joined(name)))
                .filter(index -> index >= 0)
                .findFirst();
    }

    /** It is empty if there is no such column. */
    public Value value(Row row, OptionalInt column) {
        String line = document.placeOf(row.line());
        return column.isEmpty()
                ? new Value("", line)
                : new Value(row.cells().get(column.getAsInt()), line + ", column " + header.get(column.getAsInt()));
    }

    private static List<Row> firstRows(Document document, char separator) {
        List<Row> rows = new ArrayList<>();
        try {
            parse(document, separator, row -> rows.add(row) && rows.size() < HEADER_WITHIN);
        } catch (BadInput underThisSeparator) {
            // The rows so far may hold the header. If they do, the fault is reported when the body is read.
        }
        return rows;
    }

    private static Sheet bodyOf(Document document, Layout layout) {
        List<String> header = layout.header().cells();
        List<Row> rows = new ArrayList<>();
        parse(document, layout.separator(), row -> {
            if (row.line() > layout.header().line() && !row.cells().equals(header)) {
                if (row.cells().size() > header.size()) {
                    throw new BadInput(document.placeOf(row.line()) + " has more cells than the header. Put quotes"
                            + " around a cell that holds a \"" + layout.separator() + "\".");
                }
                List<String> cells = new ArrayList<>(row.cells());
                cells.addAll(Collections.nCopies(header.size() - cells.size(), ""));
                rows.add(new Row(row.line(), cells));
            }
            return true;
        });
        return new Sheet(document, header, rows);
    }

    /** Hands over the rows that are not empty, without their trailing empty cells, while more are wanted. */
    private static void parse(Document document, char separator, Predicate<Row> wantsMore) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        long line = 1;
        try (CSVParser parser = CSVParser.parse(document.text(), format)) {
            for (CSVRecord record : parser) {
                List<String> cells = record.stream()
                        .map(cell -> PADDING.matcher(cell).replaceAll(""))
                        .collect(Collectors.toCollection(ArrayList::new));
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                if (!cells.isEmpty() && !wantsMore.test(new Row(line, cells))) {
                    return;
                }
                line = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException malformed) {
            throw new BadInput(document.placeOf(line) + " opens a quote that is never closed.");
        }
    }
}
