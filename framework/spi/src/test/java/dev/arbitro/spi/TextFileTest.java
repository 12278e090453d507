package dev.arbitro.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, false",
        "UTF-16LE, true",
        "UTF-16BE, false",
        "UTF-16BE, true",
        "windows-1252, false"
    })
    void textReadsTheSameInEachEncoding(Charset encoding, boolean marked) {
        String saved = (marked ? "\uFEFF" : "") + "città\r\n“5 €”\r\rend\n";

        assertThat(TextFile.decode(saved.getBytes(encoding))).isEqualTo("città\n“5 €”\n\nend\n");
    }

    @Test
    void aByteOrderMarkOutweighsADamagedCharacter() {
        byte[] whole = "\uFEFFè così".getBytes(UTF_8);

        assertThat(TextFile.decode(Arrays.copyOf(whole, whole.length - 1))).isEqualTo("è cos\uFFFD");
    }

    @Test
    void aFileMayBeEmptyOrAsLargeAsItsLimit() throws IOException {
        assertThat(TextFile.read(Files.writeString(folder.resolve("empty"), ""), 3))
                .isEmpty();
        assertThat(TextFile.read(Files.writeString(folder.resolve("full"), "abc"), 3))
                .isEqualTo("abc");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            large | is larger than the limit of 1,000 bytes
            none  | no such file or folder
            .     | is a folder, not a file
            """)
    void aRefusalNamesTheFileAndTheCause(String name, String cause) throws IOException {
        Files.write(folder.resolve("large"), new byte[1_001]);
        Path file = folder.resolve(name);

        assertThatThrownBy(() -> TextFile.read(file, 1_000))
                .isInstanceOfSatisfying(
                        IOException.class,
                        failure -> assertThat(Refusal.of(failure)).hasMessage(file + ": " + cause));
    }
}
