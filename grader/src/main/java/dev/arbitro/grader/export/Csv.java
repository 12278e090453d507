package dev.arbitro.grader.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.grader.store.AtomicFile;
import dev.arbitro.host.report.Plain;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes tables in which no text can act as a formula. */
final class Csv {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");
    private static final Pattern HARMLESS = Pattern.compile("-|[+-]?\\d+([.,]\\d+)?");

    /** A point of a list, which calls no function and no program. */
    private static final Pattern BULLET = Pattern.compile("\\s*[-+] +\\p{L}[^(|!]*");

    private Csv() {}

    static AtomicFile.Content of(List<String> header, Supplier<Stream<List<String>>> rows) {
        UnaryOperator<List<String>> disarm = row -> row.stream().map(Csv::inert).toList();
        return verbatim(disarm.apply(header), () -> rows.get().map(disarm));
    }

    /** The caller answers for formulas. It is in UTF-8 with a byte order mark, without which Excel misreads accents. */
    static AtomicFile.Content verbatim(List<String> header, Supplier<Stream<List<String>>> rows) {
        return out -> {
            Writer text = new OutputStreamWriter(out, UTF_8);
            text.write('\uFEFF');
            write(header, text);
            for (Iterator<List<String>> each = rows.get().iterator(); each.hasNext(); ) {
                write(each.next(), text);
            }
            text.flush();
        };
    }

    static String cellOf(@Nullable Object value) {
        return value instanceof BigDecimal number ? number.toPlainString() : Objects.toString(value, "");
    }

    private static void write(List<String> row, Writer text) throws IOException {
        CSVFormat.DEFAULT.printRecord(text, row.toArray());
    }

    static String inert(String cell) {
        String plain = Plain.text(cell);
        return isFormula(plain) ? "'" + plain : plain;
    }

    /** For a cell of a platform's own file, which changes only if a spreadsheet would run it. */
    static String inertCopy(String cell) {
        return isFormula(cell) && !BULLET.matcher(cell).matches() ? "'" + cell : cell;
    }

    private static boolean isFormula(String cell) {
        return FORMULA.matcher(cell).lookingAt() && !HARMLESS.matcher(cell).matches();
    }
}
