package dev.arbitro.host.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.host.worker.Reply;
import dev.arbitro.host.worker.Request;
import dev.arbitro.host.worker.Wire;
import dev.arbitro.host.worker.WorkerMain;
import dev.arbitro.spi.Kind;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A worker JVM. It starts at the first request, and again after it has been killed. */
public final class Worker implements AutoCloseable {
    private static final Duration PULSE_TIMEOUT = Duration.ofMillis(1_500);
    private static final Duration SANDBOX_EXIT_TIMEOUT = Duration.ofSeconds(5);
    private static final Reply GONE = new Reply.Fault("the worker ended unexpectedly");

    /** The worker was killed because the program overran. The message tells the program's author why. */
    public static final class Overran extends Exception {
        Overran(String message) {
            super(message);
        }

        public ScenarioFacts asFacts(String id, String description) {
            Finding finding =
                    Finding.unrepeatable(Kind.LIMIT, Severity.ERROR, null, String.valueOf(getMessage()), null);
            return new ScenarioFacts(id, description, Verdict.FAILED, null, 0, false, true, List.of(finding));
        }
    }

    /** The grader's own fault. The first line of the message is for users. */
    public static final class Broken extends Exception {
        Broken(String message) {
            super(message);
        }
    }

    private final Jdk jdk;
    private final JvmOptions.Life life;
    private final Sandbox sandbox;
    private final List<Path> readable;
    private @Nullable Debugger debugger;
    private @Nullable Path folder;
    private @Nullable Process process;
    private BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();

    /** For the user's own program, which may do all that the user may. */
    public Worker(Jdk jdk, JvmOptions.Life life) {
        this(jdk, life, new Sandbox("the program is trusted"), List.of());
    }

    /** Takes the files and folders that the worker must be able to read. */
    public Worker(Jdk jdk, JvmOptions.Life life, Sandbox sandbox, List<Path> readable) {
        this.sandbox = sandbox;
        this.readable = readable;
        this.jdk = jdk;
        this.life = life;
    }

    /** It has no watchdog, since a breakpoint looks like a hang, and no sandbox, which would hide its port. */
    public static Worker under(Debugger debugger, Jdk jdk) {
        Worker worker = new Worker(jdk, JvmOptions.Life.SHORT);
        worker.debugger = debugger;
        return worker;
    }

    /** Lets it run in this folder, if one is given, which it may then read. */
    public Worker workingIn(@Nullable Path workingFolder) {
        folder = workingFolder;
        return this;
    }

    /**
     * Has a request answered. A worker that breaks, or is killed from outside, is replaced once.
     *
     * @param allowance the processor time that the request may use
     */
    public ScenarioFacts ask(Request request, Duration allowance)
            throws InvalidSubmission, Overran, Broken, InterruptedException {
        Reply reply = exchange(request, allowance);
        if (reply instanceof Reply.Fault) {
            close();
            reply = exchange(request, allowance);
        }
        if (reply instanceof Reply.Refused refused) {
            throw new InvalidSubmission(refused.message());
        }
        if (reply instanceof Reply.Fault fault) {
            throw new Broken(fault.message());
        }
        Reply.Done done = (Reply.Done) reply;
        if (done.spent()) {
            close();
        }
        return done.facts();
    }

    /** Starts the JVM early, so that it boots while the submission is being compiled. */
    public Process start() throws IOException {
        if (process == null) {
            ProcessBuilder jvm = JvmOptions.command(jdk, life, WorkerMain.class, debugger)
                    .directory(folder == null ? null : folder.toFile());
            Process started = sandbox.wrap(jvm, jdk, readable)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            BlockingQueue<Reply> inbox = new LinkedBlockingQueue<>();
            Thread reader = new Thread(() -> read(started, inbox), "worker-reader");
            reader.setDaemon(true);
            reader.start();
            process = started;
            replies = inbox;
        }
        return process;
    }

    @Override
    public void close() {
        if (process != null) {
            if (sandbox.obstacle() == null) {
                killJvmInside(process);
            }
            process.destroyForcibly().onExit().join();
            process = null;
        }
    }

    /**
     * Kills the JVM and lets bubblewrap exit by itself, because killing bubblewrap first could leave its child behind.
     * A JVM that has not started yet exits when it finds its input closed.
     */
    private static void killJvmInside(Process sandbox) {
        sandbox.children().forEach(ProcessHandle::destroyForcibly);
        try {
            sandbox.getOutputStream().close();
        } catch (IOException endedAlready) {
            // Nobody is left to read it.
        }
        sandbox.onExit()
                .completeOnTimeout(sandbox, SANDBOX_EXIT_TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    private Reply exchange(Request request, Duration allowance) throws Overran, InterruptedException {
        try {
            Process running = start();
            Wire.send(request, running.getOutputStream());
            return await(running, allowance);
        } catch (IOException e) {
            return new Reply.Fault("the worker cannot be reached: " + e.getMessage());
        }
    }

    /** The watchdog starts at the first pulse: most answers come sooner, and finding a sandbox's JVM is costly. */
    private Reply await(Process running, Duration allowance) throws Overran, InterruptedException {
        Watchdog watchdog = null;
        while (true) {
            Reply reply = replies.poll(PULSE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
            if (reply != null && !(reply instanceof Reply.Pulse)) {
                return reply;
            }
            Duration used = processorTimeOf(running);
            watchdog = watchdog != null ? watchdog : new Watchdog(allowance, used);
            Optional<String> overrun = watchdog.check((Reply.Pulse) reply, used);
            if (overrun.isPresent() && debugger == null) {
                close();
                throw new Overran(overrun.get());
            }
        }
    }

    private static Duration processorTimeOf(Process running) {
        return Stream.concat(Stream.of(running.toHandle()), running.children())
                .flatMap(each -> each.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    private void read(Process running, BlockingQueue<Reply> inbox) {
        try (BufferedReader lines = running.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (debugger == null || !debugger.intercepts(line)) {
                    inbox.add(Wire.read(line, Reply.class));
                }
            }
            inbox.add(GONE);
        } catch (IOException e) {
            inbox.add(new Reply.Fault("the worker's channel broke: " + e.getMessage()));
        }
    }
}
