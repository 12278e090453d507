package dev.arbitro.engine.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.engine.memory.StaleReads;
import dev.arbitro.engine.model.container.Unwatched;
import dev.arbitro.engine.problem.ExceptionMessage;
import dev.arbitro.engine.scheduler.EndlessLoop;
import dev.arbitro.engine.scheduler.Execution;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The standard streams of a program under test. A right answer that prints is run thousands of times, so what it
 * prints is dropped, except in the run that is being explained.
 */
public final class Console extends PrintStream implements Unwatched {
    private static final int KEPT_AT_EACH_END = 1_000;
    private static final Capture CAPTURE = new Capture();
    private static final Console INSTANCE = new Console();
    /** Unlike the JDK's empty stream, it can be closed again and again. */
    private static final InputStream NO_INPUT = new ByteArrayInputStream(new byte[0]);

    private Console() {
        super(CAPTURE, false, UTF_8);
    }

    /** Replaces the JVM's standard streams for good. A program may replace them in turn, so each run can call it again. */
    public static void install() {
        if (System.out != INSTANCE || System.err != INSTANCE || System.in != NO_INPUT) {
            System.setOut(INSTANCE);
            System.setErr(INSTANCE);
            System.setIn(NO_INPUT);
        }
    }

    static void startCapture() {
        CAPTURE.start();
    }

    static String stopCapture() {
        return CAPTURE.stop();
    }

    @Override
    public PrintStream format(String format, Object... arguments) {
        return format(Locale.ROOT, format, arguments);
    }

    /** The JDK's would call the program's {@code toString} under a real lock. */
    @Override
    public PrintStream format(@Nullable Locale locale, String format, Object... arguments) {
        print(String.format(locale, format, arguments));
        return this;
    }

    /** An endless loop prints millions of lines, so they go past the stream's locks and encoder. */
    @Override
    public void print(@Nullable String text) {
        Execution.ofCaller().ifPresent(Console::printed);
        if (CAPTURE.on) {
            for (byte value : String.valueOf(text).getBytes(UTF_8)) {
                CAPTURE.keep(value);
            }
        }
    }

    @Override
    public void println(@Nullable String text) {
        print(text);
        print("\n");
    }

    /** Stack traces come this way. Their frames differ from JDK to JDK. */
    @Override
    public void println(@Nullable Object value) {
        String text = String.valueOf(value);
        if (!text.startsWith("\tat ") && !text.startsWith("\t... ")) {
            println(text);
        }
        if (value instanceof Throwable caught) {
            Execution.ofCaller().ifPresent(run -> warnOf(caught, run));
        }
    }

    @Override
    public void close() {}

    /** A program that goes on after an exception has often just hidden its failure. */
    private static void warnOf(Throwable printed, Execution run) {
        if (!run.me().isInTestCode() && !run.threads().isUnobserved() && !ExceptionMessage.isInterruption(printed)) {
            run.report(ExceptionMessage.ofPrinted(run.me().name(), printed));
        }
    }

    private static void printed(Execution run) {
        EndlessLoop loop = run.me().endlessLoop();
        if (loop != null) {
            loop.printed();
        }
        StaleReads.passHiddenLock();
    }

    private static final class Capture extends OutputStream {
        private final byte[] start = new byte[KEPT_AT_EACH_END];
        private final byte[] end = new byte[KEPT_AT_EACH_END];
        private long written;
        private int next;
        private volatile boolean on;

        @Override
        public void write(int value) {
            Execution.ofCaller().ifPresent(Console::printed);
            if (on) {
                keep((byte) value);
            }
        }

        void keep(byte value) {
            (written++ < KEPT_AT_EACH_END ? start : end)[next] = value;
            next = next + 1 < KEPT_AT_EACH_END ? next + 1 : 0;
        }

        void start() {
            written = 0;
            next = 0;
            on = true;
        }

        String stop() {
            on = false;
            ByteArrayOutputStream kept = new ByteArrayOutputStream();
            kept.write(start, 0, (int) Math.min(written, start.length));
            long firstOfEnd = Math.max(start.length, written - end.length);
            if (firstOfEnd > start.length) {
                kept.writeBytes(("\n[" + (firstOfEnd - start.length) + " bytes left out]\n").getBytes(UTF_8));
            }
            for (long position = firstOfEnd; position < written; position++) {
                kept.write(end[(int) (position % KEPT_AT_EACH_END)]);
            }
            return kept.toString(UTF_8);
        }
    }
}
