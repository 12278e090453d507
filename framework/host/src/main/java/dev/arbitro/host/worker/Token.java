package dev.arbitro.host.worker;

import dev.arbitro.engine.search.Schedule;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;

/**
 * All that a replay needs, as one word for a command line.
 *
 * @param digest of the program and the scenario's owner
 * @param key of the problem to stop at
 */
public record Token(int digest, String scenario, int game, String key, Schedule schedule) {
    /** Raised when the engine takes its steps differently. It also keeps a token from starting like an option. */
    private static final int VERSION = 2;

    /** Returns nothing for text that is not a whole token of this version. */
    public static Optional<Token> parse(String text) {
        try {
            byte[] bytes = Base64.getUrlDecoder().decode(text.strip());
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
            if (in.readByte() != VERSION) {
                return Optional.empty();
            }
            Token token =
                    new Token(in.readInt(), in.readUTF(), in.readUnsignedByte(), in.readUTF(), Schedule.readFrom(in));
            return Optional.of(token).filter(parsed -> parsed.toString().equals(text.strip()));
        } catch (IOException | IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeByte(VERSION);
            out.writeInt(digest);
            out.writeUTF(scenario);
            out.writeByte(game);
            out.writeUTF(key);
            schedule.writeTo(out);
            // A mistyped token must not pass for another schedule.
            out.writeShort(Arrays.hashCode(bytes.toByteArray()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }
}
