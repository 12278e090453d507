package dev.arbitro.host.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            lab/anna        | false | lab/anna
            Anna D'Amico_1  | false | "Anna D'Amico_1"
            it's $HOME      | false | 'it'\\''s $HOME'
            C:\\My Labs\\a&b | true  | "C:\\My Labs\\a&b"
            out;lib\\        | true  | "out;lib\\\\"
            """)
    void anArgumentIsQuotedForCmdWhereThatIsSafe(String text, boolean onWindows, String quoted) {
        assertThat(Plain.argument(text, onWindows)).isEqualTo(quoted);
    }
}
