package dev.arbitro.benchmark.assignment;

import dev.arbitro.host.worker.WorkerMain;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A worker that looks at its own stack, and prints the nanoseconds of each stretch that it finds in a diagnosis. */
public final class SampledWorker {
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(5);

    private SampledWorker() {}

    public static void main(String[] arguments) throws InterruptedException {
        Thread worker = Thread.currentThread();
        PrintStream log = System.err;
        new Thread(() -> sample(worker, log)).start();
        WorkerMain.main(arguments);
    }

    private static void sample(Thread worker, PrintStream log) {
        for (long last = System.nanoTime(); worker.isAlive(); ) {
            LockSupport.parkNanos(PAUSE);
            boolean diagnoses = Arrays.stream(worker.getStackTrace())
                    .map(StackTraceElement::getClassName)
                    .anyMatch(name -> name.contains(".diagnosis.") || name.endsWith(".SmallestGame"));
            long now = System.nanoTime();
            if (diagnoses) {
                log.println(now - last);
            }
            last = now;
        }
    }
}
