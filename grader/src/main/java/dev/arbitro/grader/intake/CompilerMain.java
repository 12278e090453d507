package dev.arbitro.grader.intake;

import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.plugin.InvalidSubmission;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The main class of a JVM that compiles one submission after another. It ends when its input does. */
public final class CompilerMain {
    private static final Duration ALLOWANCE = Duration.ofSeconds(60);

    /** Takes the compiler through what every submission needs, before the first has arrived. */
    private static final Job REHEARSAL = new Job(
            Map.of(
                    "A.java",
                    "class A { synchronized Object f(int[] a) { for (int i : a) return java.util.List.of(i); return \"\" + a; } }"),
            List.of(),
            Jdk.OLDEST_SUPPORTED);

    /** Sources by path, and what they are compiled against. */
    record Job(Map<String, String> sources, List<String> classPath, int release) implements Serializable {}

    /**
     * Class files by internal name, or why there are none.
     *
     * @param spent whether this JVM is of no further use
     */
    record Answer(
            Map<String, byte[]> classes,
            @Nullable String refusal,
            @Nullable String fault,
            boolean spent) implements Serializable {
        static Answer refusing(String why, boolean spent) {
            return new Answer(Map.of(), why, null, spent);
        }
    }

    private CompilerMain() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        OutputStream channel = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        System.setOut(System.err);
        try {
            compile(REHEARSAL);
            while (true) {
                Job job = (Job) new ObjectInputStream(System.in).readObject();
                // This thread goes on listening, so that the JVM ends with the grader even in mid-job.
                new Thread(() -> send(watched(job), channel)).start();
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Counts processor time, so that a busy machine makes no submission invalid. */
    private static Answer watched(Job job) {
        Duration before = processorTime();
        CompletableFuture<Answer> answer =
                CompletableFuture.supplyAsync(() -> compile(job), task -> new Thread(task).start());
        while (processorTime().minus(before).compareTo(ALLOWANCE) < 0) {
            try {
                return answer.get(1, TimeUnit.SECONDS);
            } catch (TimeoutException | OutOfMemoryError notYet) {
                // If the heap is full, the compiler's own thread is about to say so.
            } catch (ExecutionException | InterruptedException e) {
                return new Answer(Map.of(), null, "the compiler broke: " + e.getMessage(), true);
            }
        }
        return Answer.refusing(
                "It does not compile within " + ALLOWANCE.toSeconds() + " seconds of processor time.", true);
    }

    private static Answer compile(Job job) {
        try {
            List<Path> classPath = job.classPath().stream().map(Path::of).toList();
            return new Answer(Javac.compile(job.sources(), classPath, job.release()), null, null, false);
        } catch (InvalidSubmission invalid) {
            return Answer.refusing(String.valueOf(invalid.getMessage()), false);
        } catch (OutOfMemoryError full) {
            return Answer.refusing("It does not compile: the compiler runs out of memory on it.", true);
        } catch (IOException e) {
            return new Answer(Map.of(), null, e.getMessage(), true);
        }
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private static void send(Answer answer, OutputStream channel) {
        try {
            ObjectOutputStream out = new ObjectOutputStream(channel);
            out.writeObject(answer);
            out.flush();
        } catch (IOException | OutOfMemoryError cannotAnswer) {
            Runtime.getRuntime().halt(0);
        }
    }
}
