package dev.arbitro.host.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.arbitro.host.result.Cause;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Trace;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.spi.Kind;
import dev.arbitro.spi.Need;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WireTest {
    private static final String AWKWARD = "two\nlines, \"quotes\", \0, è, \ud83d\ude00 and half of one: \ud800";
    private static final Trace TRACE = new Trace(
            1L << 40,
            List.of(
                    new Trace.Step(
                            1L << 40,
                            "robot 0",
                            "m",
                            "A.java",
                            3,
                            "wait()",
                            "this",
                            "free",
                            List.of(),
                            List.of("@."),
                            List.of(new Trace.Position(List.of("robot 0"), "blocked", "A.java", 3, "wait()")),
                            Map.of("monitor of this", "free")),
                    new Trace.Step(7L, "player", null, null, null, "moves", null, null, null, null, null, null)),
            List.of(new Trace.Wait("player", "A.java", 7, "lock()", "board", List.of("robot 0"))),
            AWKWARD);
    private static final Reply DONE = Reply.Done.of(new ScenarioFacts(
            "two-robots",
            "",
            Verdict.FAILED,
            null,
            17,
            true,
            false,
            List.of(new Finding(
                    Kind.BUSY_WAIT,
                    Severity.ERROR,
                    null,
                    Need.POLLING,
                    new Cause("polling", "A.java", 3, AWKWARD),
                    "sizes",
                    AWKWARD,
                    List.of("a"),
                    "b",
                    "c",
                    TRACE))));

    @Test
    void everyMessageIsOneLineThatReadsBackTheSame() throws IOException {
        Request.Plugin plugin = new Request.Plugin("folder", "id", "a.jar", Integer.MIN_VALUE);
        Request.MainProgram program = new Request.MainProgram(List.of("a", "b"), "Main", List.of("3", ""), AWKWARD);
        for (Request request : List.of(
                new Request.TestScenario(plugin, "crowd robots=3", Long.MIN_VALUE, Effort.DEEP, true),
                new Request.Replay(plugin, "token"),
                new Request.Explore(program, 0, 5, 1L << 40, false),
                new Request.ReplayMain(program, "token"))) {
            assertThat(Wire.read(lineOf(request), Request.class)).isEqualTo(request);
        }
        for (Reply reply :
                List.of(DONE, new Reply.Pulse(true, null), new Reply.Refused(""), new Reply.Fault(AWKWARD))) {
            assertThat(Wire.read(lineOf(reply), Reply.class)).isEqualTo(reply);
        }
    }

    @Test
    void aLineThatIsCutShortIsRefused() throws IOException {
        String line = lineOf(DONE);
        for (int length = 0; length < line.length(); length++) {
            String cut = line.substring(0, length);
            assertThatIOException().as(cut).isThrownBy(() -> Wire.read(cut, Reply.class));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "text",
                "{}",
                "Replay {}",
                "java.io.File {}",
                "Done null",
                "Done {}",
                "Done {\"facts\":[]}",
                "Done {\"facts\":{\"verdict\":\"won\"}}",
                "Done {\"facts\":{\"findings\":[\"text\"]}}",
                "Done {\"facts\":{\"schedules\":1e99}}",
                "Fault {\"message\":\"a\",\"other\":\"b\"}",
                "Done {\"facts\":{\"findings\":{}}}"
            })
    void anythingElseIsRefused(String line) {
        assertThatIOException().isThrownBy(() -> Wire.read(line, Reply.class));
    }

    private static String lineOf(Object message) throws IOException {
        ByteArrayOutputStream channel = new ByteArrayOutputStream();
        Wire.send(message, channel);
        assertThat(channel.toString(UTF_8)).endsWith("\n").hasLineCount(1);
        return channel.toString(UTF_8).strip();
    }
}
