package dev.arbitro.assignment.flags.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.assignment.flags.field.Matrix;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The field fits any terminal, and no flag is lost on the way. */
class PictureTest {
    private final Matrix field = new Matrix(40, 120);

    @Test
    void lettersWhereTheyFit() {
        field.setPawn(new Cell(0, 1), new Pawn(2, 7));
        field.setFlag(new Cell(0, 2), 3);

        assertThat(plain(Picture.of(field, 40, 120)))
                .hasSize(40)
                .first()
                .asString()
                .startsWith(".C*.")
                .hasSize(120);
    }

    @ParameterizedTest
    @CsvSource({"19, 80", "39, 200", "50, 119", "1, 1", "-3, 7"})
    void blocksWhereTheyDoNot(int rows, int columns) {
        field.setPawn(new Cell(39, 118), new Pawn(0, 0));
        field.setFlag(new Cell(39, 119), 3);

        List<String> picture = Picture.of(field, rows, columns);

        assertThat(plain(picture))
                .hasSizeLessThanOrEqualTo(Math.max(1, rows))
                .allMatch(line -> line.length() <= columns);
        assertThat(picture).last().asString().contains(";5;" + Palette.FLAG + "m");
    }

    private static List<String> plain(List<String> lines) {
        return lines.stream()
                .map(line -> line.replaceAll("\033\\[[0-9;]*m", ""))
                .toList();
    }
}
