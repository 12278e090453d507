package dev.arbitro.host.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Lines up rows of text in columns. */
public final class Table {
    private final List<List<String>> rows = new ArrayList<>();
    private final Set<Integer> rightAligned;

    /** Takes the columns, counted from 0, that hold numbers. */
    public Table(Integer... rightAligned) {
        this.rightAligned = Set.of(rightAligned);
    }

    public Table row(String... cells) {
        rows.add(Arrays.stream(cells).map(Plain::line).toList());
        return this;
    }

    public List<String> lines() {
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        int[] widths = IntStream.range(0, columns)
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        return rows.stream().map(row -> format(row, widths)).toList();
    }

    private String format(List<String> row, int[] widths) {
        StringJoiner line = new StringJoiner("  ");
        for (int column = 0; column < widths.length; column++) {
            String cell = row.get(column);
            String padding = " ".repeat(widths[column] - cell.length());
            if (widths[column] > 0) {
                line.add(rightAligned.contains(column) ? padding + cell : cell + padding);
            }
        }
        return line.toString().stripTrailing();
    }
}
