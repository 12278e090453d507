package dev.arbitro.grader.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Reads text in any of the encodings in which editors and spreadsheets save it. */
public final class Text {
    private static final Charset WINDOWS_LATIN = Charset.forName("windows-1252");

    private Text() {}

    public static String decode(byte[] bytes) {
        String text = decodeRaw(bytes);
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    private static String decodeRaw(byte[] bytes) {
        // Such text starts with a byte order mark or with ASCII, so its first two bytes give UTF-16 away.
        if (bytes.length >= 2 && (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF))) {
            return new String(bytes, StandardCharsets.UTF_16BE);
        }
        if (bytes.length >= 2 && (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE))) {
            return new String(bytes, StandardCharsets.UTF_16LE);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, WINDOWS_LATIN);
        }
    }
}
