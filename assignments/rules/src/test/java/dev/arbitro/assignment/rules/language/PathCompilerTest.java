package dev.arbitro.assignment.rules.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.TextException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathCompilerTest {
    @Test
    void translatesTheExampleOfTheSlides() throws TextException {
        assertThat(PathCompiler.toProlog(new Cell(3, 4), PathCompiler.steps("up,right,down")))
                .isEqualTo("[transito(on(2,4)),transito(on(2,5)),fine(on(3,5))]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"''|1", "up,|4", "up down|4", "up, upp|5", "up;left|3", ",up|1", "up2|3"})
    void aFaultHasItsColumn(String text, int column) {
        assertThatThrownBy(() -> PathCompiler.steps(text))
                .isInstanceOfSatisfying(
                        TextException.class, error -> assertThat(error.column()).isEqualTo(column));
    }
}
