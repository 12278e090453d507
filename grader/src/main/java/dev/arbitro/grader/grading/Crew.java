package dev.arbitro.grader.grading;

import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.worker.Request;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** The workers of one submission. Another is started when all are busy. */
final class Crew implements AutoCloseable {
    /** Each has to warm up for itself, so more would gain little. */
    static final int MOST_WORKERS = 4;

    /** Linux ends a sandbox with the thread that started it, so these last as long as the workers. */
    private final ExecutorService threads = Executors.newFixedThreadPool(MOST_WORKERS);

    private final Semaphore places = new Semaphore(MOST_WORKERS);
    private final Supplier<Worker> newWorker;

    /** The last one used comes first, since it is the warmest. */
    private final Deque<Worker> idle = new ConcurrentLinkedDeque<>();

    Crew(Supplier<Worker> newWorker) {
        this.newWorker = newWorker;
    }

    /** The threads from which to {@link #ask} several workers at once. */
    Executor threads() {
        return threads;
    }

    /** Lets the first worker boot while the submission is being compiled. */
    void start() throws IOException, InterruptedException {
        Worker first = take();
        try {
            threads.submit(first::start).get();
        } catch (ExecutionException e) {
            throw new IOException(String.valueOf(e.getCause()), e);
        } finally {
            giveBack(first);
        }
    }

    /** An interrupt ends the worker, which would otherwise go on with the request. */
    ScenarioFacts ask(Request request, Duration allowance)
            throws InvalidSubmission, Worker.Overran, Worker.Broken, InterruptedException {
        Worker worker = take();
        try {
            return worker.ask(request, allowance);
        } catch (InterruptedException unwanted) {
            worker.close();
            throw unwanted;
        } finally {
            giveBack(worker);
        }
    }

    @Override
    public void close() {
        places.acquireUninterruptibly(MOST_WORKERS);
        idle.forEach(Worker::close);
        threads.shutdownNow();
    }

    private Worker take() throws InterruptedException {
        places.acquire();
        Worker worker = idle.pollFirst();
        return worker != null ? worker : newWorker.get();
    }

    private void giveBack(Worker worker) {
        idle.addFirst(worker);
        places.release();
    }
}
