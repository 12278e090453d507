package dev.arbitro.host.stage;

import dev.arbitro.host.plugin.Parts;
import dev.arbitro.spi.Event;
import dev.arbitro.spi.Game;
import dev.arbitro.spi.Referee;
import dev.arbitro.spi.Room;
import dev.arbitro.spi.Rule;
import dev.arbitro.spi.Stage;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.pf4j.ExtensionPoint;

/** One play of a game on real threads. */
public final class LiveStage implements Stage {
    private record Started(LiveRun run, Thread thread) implements Cast {
        @Override
        public boolean awaitBlocked() {
            run.awaitQuiet();
            return thread.isAlive();
        }

        @Override
        public void join() {
            Uninterrupted.await(thread::join);
        }

        @Override
        public void interrupt() {
            thread.interrupt();
        }
    }

    private final LiveRun run;
    private final Parts parts;
    private final SplittableRandom seeds;
    private final Queue<Cast> unjoined = new ConcurrentLinkedQueue<>();
    private final long start = System.nanoTime();
    private int awaiting;

    LiveStage(LiveRun run, Parts parts, long seed) {
        this.run = run;
        this.parts = parts;
        this.seeds = new SplittableRandom(seed);
    }

    public static LiveRun.Outcome play(LiveRun run, Game game, Parts parts, long seed) {
        return run.watch(() -> game.play(new LiveStage(run, parts, seed)), false);
    }

    @Override
    public <T extends ExtensionPoint> T create(Class<T> contract) throws Exception {
        return contract.cast(parts.create(contract));
    }

    @Override
    public void appoint(Referee referee) {}

    @Override
    public void depict(Supplier<List<String>> picture) {}

    @Override
    public Cast start(String name, Script script) {
        Cast cast = new Started(run, run.start(name, script::run));
        unjoined.add(cast);
        return cast;
    }

    @Override
    public Cast caller() {
        return new Started(run, Thread.currentThread());
    }

    @Override
    public void joinAll() {
        for (Cast cast = unjoined.poll(); cast != null; cast = unjoined.poll()) {
            cast.join();
        }
    }

    @Override
    public synchronized long ask(Event event, LongSupplier judgement) {
        run.progressed();
        if (awaiting > 0) {
            notifyAll();
        }
        return judgement.getAsLong();
    }

    @Override
    public synchronized void await(Event event, BooleanSupplier condition) {
        awaiting++;
        Uninterrupted.await(() -> {
            while (!condition.getAsBoolean()) {
                wait();
            }
        });
        awaiting--;
        run.progressed();
    }

    @Override
    public Room room(Consumer<String> breach) {
        return new WatchedRoom(
                (event, judgement) -> witness(event, () -> {
                    Thread me = Thread.currentThread();
                    judgement.accept(new Onlooker.Visitor(me.getId(), me.getName(), run.stalls()));
                }),
                breach);
    }

    @Override
    public void sleep(Duration time) {
        long end = System.nanoTime() + time.toNanos();
        Uninterrupted.await(() -> TimeUnit.NANOSECONDS.sleep(end - System.nanoTime()));
    }

    @Override
    public Duration now() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    @Override
    public synchronized long seed() {
        return seeds.nextLong();
    }

    @Override
    public <T> List<T> shrinkable(List<T> input) {
        return input;
    }

    @Override
    public long work() {
        return 0;
    }

    @Override
    public void violation(Rule rule, String message, String help) {
        run.report(Violations.of(rule, message, help));
    }

    @Override
    public void checkpoint() {}

    @Override
    public void abandon() {
        throw run.abandon();
    }

    @Override
    public void settle() {
        run.endJudging();
    }
}
