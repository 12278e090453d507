package dev.arbitro.benchmark.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;

/** A process under measurement. It prints to a file, so that no reader competes with it for a core. */
public final class Child implements AutoCloseable {
    private static final int CHARACTERS_SHOWN = 3_000;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> killDescendantsOf(ProcessHandle.current())));
    }

    private final String command;
    private final Path log;
    private final long launched;
    private final Process process;

    public Child(ProcessBuilder builder) throws IOException {
        this.command = String.join(" ", builder.command());
        this.log = Files.createTempFile("arbitro-", ".log");
        log.toFile().deleteOnExit();
        this.launched = System.nanoTime();
        this.process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    /** On the clock, since its launch. */
    public double seconds() {
        return (System.nanoTime() - launched) / 1e9;
    }

    public boolean endsWithin(double seconds) throws InterruptedException {
        return process.waitFor(Math.round(seconds * 1e3), TimeUnit.MILLISECONDS);
    }

    /** Nothing while it runs. */
    public OptionalInt exitStatus() {
        return process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
    }

    public String output() throws IOException {
        return new String(Files.readAllBytes(log), UTF_8);
    }

    /** For a process that has not done what the measurement rests on. */
    public IOException fault(String what) throws IOException {
        String output = output();
        return new IOException(
                what + ": " + command + "\n" + output.substring(Math.max(0, output.length() - CHARACTERS_SHOWN)));
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    /** The tools leave spinning threads behind, which must not slow the next one. */
    @Override
    public void close() throws IOException {
        killDescendantsOf(handle());
        process.destroyForcibly().onExit().join();
        Files.deleteIfExists(log);
    }

    private static void killDescendantsOf(ProcessHandle process) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
    }
}
