package dev.arbitro.host.stage;

import static java.util.Objects.requireNonNull;

import com.sun.management.OperatingSystemMXBean;
import dev.arbitro.engine.hooks.LiveHooks;
import dev.arbitro.engine.problem.ExceptionMessage;
import dev.arbitro.engine.problem.Frames;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.scheduler.Task;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;
import org.jspecify.annotations.Nullable;

/** Watches a program on real threads, and tells a deadlock, where nothing moves and all are blocked, from slowness. */
public final class LiveRun {
    private static final Duration TIMEOUT = Duration.ofSeconds(20);
    /** For a course's test, which may be large. It is {@link TimeUsed}, so that a busy machine fails nobody. */
    private static final Duration TEST_ALLOWANCE = Duration.ofSeconds(60);
    /** For a thread that seems runnable while it is blocked outside Java. */
    private static final Duration TEST_TIMEOUT = Duration.ofMinutes(15);

    private static final Duration NO_TIMEOUT = Duration.ofDays(365);
    private static final Duration WAIT_FOR_QUIET = Duration.ofSeconds(2);
    private static final Duration POLL = Duration.ofMillis(5);
    private static final int POLLS_FOR_A_DEADLOCK = 200;
    private static final int POLLS_FOR_QUIET = 4;

    /** What the run found, and whether it came far enough for every rule to be judged. */
    public record Outcome(List<Problem> problems, boolean judged) {}

    private static volatile boolean leftThreads;

    private final Duration timeout;
    private final Duration allowance;
    private final Predicate<Throwable> failsFromAnyThread;
    private final Set<Thread> strangers = allThreads().collect(Collectors.toSet());
    private final Map<String, Problem> problems = Collections.synchronizedMap(new LinkedHashMap<>());
    private final AtomicLong events = new AtomicLong();
    private final AtomicLong stalls = new AtomicLong();
    private volatile @Nullable Thread first;
    private volatile boolean judgingOver;
    private volatile boolean abandoned;
    private volatile boolean ended;

    private LiveRun(Duration timeout, Duration allowance, Predicate<Throwable> failsFromAnyThread) {
        this.timeout = timeout;
        this.allowance = allowance;
        this.failsFromAnyThread = failsFromAnyThread;
    }

    public static LiveRun timed() {
        return new LiveRun(TIMEOUT, NO_TIMEOUT, thrown -> true);
    }

    public static LiveRun ofTest() {
        return new LiveRun(TEST_TIMEOUT, TEST_ALLOWANCE, ExceptionMessage::failsATest);
    }

    /** For a run that a person watches, and can end. */
    public static LiveRun untimed() {
        return new LiveRun(NO_TIMEOUT, NO_TIMEOUT, thrown -> true);
    }

    /** Whether any run in this JVM has left a thread behind, which could disturb a later one. */
    public static boolean hasLeftThreads() {
        return leftThreads;
    }

    /** Whether threads of earlier runs hold so much of the heap, as in a long queue of tasks, that another run may lack it. */
    public static boolean hasLeftMuchMemory() {
        Runtime jvm = Runtime.getRuntime();
        BooleanSupplier isCrowded = () -> jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() / 4;
        if (leftThreads && isCrowded.getAsBoolean()) {
            jvm.gc();
            return isCrowded.getAsBoolean();
        }
        return false;
    }

    /** What this JVM has used. */
    public static Duration processorTime() {
        return Duration.ofNanos(
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime());
    }

    /** Runs {@code main} to its end, and if asked, every thread that is not a daemon too. */
    public Outcome watch(Task main, boolean awaitsAllThreads) {
        Thread.setDefaultUncaughtExceptionHandler(this::threw);
        LiveHooks.onEnd(problem -> {
            problem.ifPresent(this::fail);
            ended = true;
        });
        Thread started = create("main", main);
        first = started;
        started.setDaemon(!awaitsAllThreads);
        started.start();
        Stillness stillness = new Stillness(LiveRun::isBlocked);
        BooleanSupplier finished =
                () -> ended || (!started.isAlive() && (!awaitsAllThreads || others().allMatch(Thread::isDaemon)));
        TimeUsed used = new TimeUsed(processorTime(), System.nanoTime());
        BooleanSupplier overran = () -> used.at(
                                processorTime(),
                                System.nanoTime(),
                                others().anyMatch(thread -> thread.getState() == Thread.State.RUNNABLE))
                        .compareTo(allowance)
                > 0;
        if (!waitUntil(
                () -> finished.getAsBoolean() || stillness.lasts(POLLS_FOR_A_DEADLOCK) || overran.getAsBoolean(),
                timeout)) {
            fail(notEndedAfter(timeout));
        } else if (!finished.getAsBoolean()) {
            fail(
                    overran.getAsBoolean()
                            ? notEndedAfter(allowance)
                            : Problem.error(Problem.Kind.DEADLOCK, "No thread can go on." + waits(), null));
        }
        leftThreads |= others().findAny().isPresent();
        synchronized (problems) {
            return new Outcome(List.copyOf(problems.values()), judgingOver);
        }
    }

    Thread start(String name, Task body) {
        Thread thread = create(name, body);
        thread.start();
        return thread;
    }

    /** Ends a game's thread that wakes after judging has ended. */
    void progressed() {
        if (!isJudged(Thread.currentThread())) {
            throw new CancellationException("the game is over");
        }
        events.incrementAndGet();
    }

    void report(Problem problem) {
        problems.putIfAbsent(problem.key(), problem);
    }

    /** Throw the result. */
    CancellationException abandon() {
        abandoned = true;
        ended = true;
        return new CancellationException("the game is abandoned");
    }

    void endJudging() {
        awaitQuiet();
        judgingOver = true;
    }

    /** How often a thread has waited for quiet, which is all that is known of stalls on real threads. */
    long stalls() {
        return stalls.get();
    }

    void awaitQuiet() {
        Stillness stillness = new Stillness(thread -> thread.getState() != Thread.State.RUNNABLE);
        waitUntil(() -> stillness.lasts(POLLS_FOR_QUIET), WAIT_FOR_QUIET);
        stalls.incrementAndGet();
    }

    private static Problem notEndedAfter(Duration limit) {
        return Problem.error(
                Problem.Kind.LIMIT,
                "The run has not ended after " + limit.toSeconds() + " seconds on real threads.",
                null);
    }

    private Thread create(String name, Task body) {
        return new Thread(
                () -> {
                    try {
                        body.run();
                    } catch (Throwable thrown) {
                        threw(Thread.currentThread(), thrown);
                    }
                },
                name);
    }

    private void threw(Thread thread, Throwable thrown) {
        if (isJudged(thread)
                && !strangers.contains(thread)
                && (thread.equals(first) || failsFromAnyThread.test(thrown))) {
            fail(ExceptionMessage.of(thread.getName(), thrown));
        }
    }

    private boolean isJudged(Thread thread) {
        return !abandoned && (!judgingOver || thread.equals(first));
    }

    private void fail(Problem problem) {
        report(problem);
        ended = true;
    }

    private Stream<Thread> others() {
        Thread me = Thread.currentThread();
        return allThreads().filter(thread -> !strangers.contains(thread) && !thread.equals(me));
    }

    /** Asking for their stacks instead would stop every thread at each poll. */
    private static Stream<Thread> allThreads() {
        ThreadGroup root = requireNonNull(Thread.currentThread().getThreadGroup());
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] threads = new Thread[2 * root.activeCount() + 16];
        return Arrays.stream(threads, 0, root.enumerate(threads));
    }

    private String waits() {
        return others().flatMap(thread -> Stream.ofNullable(Frames.innermost(thread.getStackTrace()))
                        .map(place -> "\n" + thread.getName() + ": waits at " + place))
                .sorted()
                .collect(Collectors.joining());
    }

    /** An idle thread of a fork-join pool waits with a timeout, but only to end. */
    private static boolean isBlocked(Thread thread) {
        Thread.State state = thread.getState();
        return state == Thread.State.WAITING
                || state == Thread.State.BLOCKED
                || LockSupport.getBlocker(thread) instanceof ForkJoinPool;
    }

    private static boolean waitUntil(Callable<Boolean> condition, Duration timeout) {
        try {
            Awaitility.await()
                    .dontCatchUncaughtExceptions()
                    .pollInSameThread()
                    .pollInterval(POLL)
                    .atMost(timeout)
                    .until(condition);
            return true;
        } catch (ConditionTimeoutException late) {
            return false;
        }
    }

    /** Counts the polls in a row at which no event had happened, no thread had run, and every thread was at rest. */
    private final class Stillness {
        private final Predicate<Thread> atRest;
        private final ThreadMXBean meter = ManagementFactory.getThreadMXBean();
        private long lastEvents;
        private long lastActivity;
        private int polls;

        Stillness(Predicate<Thread> atRest) {
            this.atRest = atRest;
        }

        boolean lasts(int required) {
            long seen = events.get();
            List<Thread> threads = seen == lastEvents ? others().toList() : List.of();
            if (seen != lastEvents || !threads.stream().allMatch(atRest)) {
                lastEvents = seen;
                polls = 0;
                return false;
            }
            long activity = threads.stream()
                    .mapToLong(thread -> meter.getThreadCpuTime(thread.getId()))
                    .sum();
            polls = activity == lastActivity ? polls + 1 : 0;
            lastActivity = activity;
            return polls >= required;
        }
    }
}
