package dev.arbitro.host.stage;

import dev.arbitro.engine.fingerprint.Hash;
import dev.arbitro.engine.harness.Harness;
import dev.arbitro.engine.model.Randomness;
import dev.arbitro.engine.model.thread.ThreadModel;
import dev.arbitro.engine.problem.ExceptionMessage;
import dev.arbitro.engine.problem.Frames;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.run.Limits;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Observer;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.scheduler.WaitLimit;
import dev.arbitro.engine.time.AsynchronousClock;
import dev.arbitro.engine.time.SynchronousClock;
import dev.arbitro.host.plugin.Parts;
import dev.arbitro.spi.Event;
import dev.arbitro.spi.Game;
import dev.arbitro.spi.Referee;
import dev.arbitro.spi.Room;
import dev.arbitro.spi.Rule;
import dev.arbitro.spi.Scenario;
import dev.arbitro.spi.Stage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.pf4j.ExtensionPoint;

/** One play of a game under the scheduler. */
public final class ScheduledStage implements Stage {
    private static final String GAME_ALONE = "game";

    /** The key of an exception that a game has thrown before it called the submission. */
    public static final String BROKEN_GAME =
            new Problem(Problem.Kind.EXCEPTION, true, GAME_ALONE, names -> "", null).key();

    private static final int MOST_THREADS = 2_000;
    private static final long ALL_PARTS = -1;

    /** Ends a game's thread that wakes after judging has ended. */
    private static final class Dismissed extends Error {
        Dismissed() {
            super(null, null, false, false);
        }
    }

    private record Started(Harness harness, ScheduledThread scheduled) implements Cast {
        @Override
        public void join() {
            harness.join(scheduled);
        }

        @Override
        public void interrupt() {
            thread().interrupt();
        }

        @Override
        public boolean awaitBlocked() {
            harness.awaitQuiet();
            Execution.current().fingerprint().see(scheduled.isFinished() ? 1 : 0);
            return !scheduled.isFinished();
        }

        @Override
        public Thread thread() {
            return ThreadModel.of(scheduled);
        }
    }

    private final Execution run = Execution.current();
    private final Harness harness;
    private final Parts parts;
    private final long allowance;
    private final Resource referee = new Resource("the referee") {
        /** The referee's state is in the fingerprint by itself, and threads learn only what it tells them. */
        @Override
        protected long state() {
            return 0;
        }

        @Override
        public boolean parksWaiters() {
            return false;
        }
    };
    private final List<WatchedRoom> rooms = new ArrayList<>();
    private int awaiting;
    private boolean hasReferee;
    /** Stands for the state of a referee that was never appointed. */
    private long history;

    private LongSupplier refereesState = () -> history;
    private long workInConstructors;

    ScheduledStage(Harness harness, Parts parts, long allowance) {
        this.harness = harness;
        this.parts = parts;
        this.allowance = allowance;
        run.fingerprint().includeOutsideState(this::state);
    }

    /**
     * Takes one of the scenario's games.
     *
     * @param allowance the cost of a play past which a checkpoint ends it
     */
    public static Subject subject(Scenario scenario, Game game, Parts parts, long allowance) {
        Limits limits = new Limits(scenario.stepLimit(), scenario.workLimit(), MOST_THREADS);
        return Harness.subject(
                limits,
                scenario.keepsTime() ? SynchronousClock::new : AsynchronousClock::new,
                harness -> new ScheduledStage(harness, parts, allowance).play(game));
    }

    @Override
    public <T extends ExtensionPoint> T create(Class<T> contract) throws Exception {
        long before = work();
        T part = contract.cast(parts.create(contract));
        workInConstructors += work() - before;
        run.tracing().name(part, "this");
        return part;
    }

    @Override
    public void appoint(Referee appointed) {
        hasReferee = true;
        LongSupplier state = () -> Hash.of(appointed.state());
        refereesState = () -> run.threads().unobserved(state);
    }

    @Override
    public void depict(Supplier<List<String>> picture) {
        List<String> drawn = new ArrayList<>();
        run.tracing().depict(() -> {
            drawn.clear();
            run.threads().unobserved(() -> drawn.addAll(picture.get()) ? 1 : 0);
            return List.copyOf(drawn);
        });
    }

    @Override
    public Cast start(String name, Script script) {
        return new Started(harness, run.threads().start(name, false, script.getClass(), () -> runOwn(script)));
    }

    @Override
    public Cast caller() {
        return new Started(harness, run.me());
    }

    @Override
    public void joinAll() {
        harness.joinAll();
    }

    @Override
    public void joinAll(BooleanSupplier isOver) {
        run.expectEndOnce(isOver);
        joinAll();
    }

    @Override
    public long ask(Event event, LongSupplier judgement) {
        perform(operationOf(event));
        if (!hasReferee) {
            recordWithoutReferee(event);
        }
        long answer = run.threads().unobserved(judgement);
        if (run.setup().points().includesStaleReads()) {
            referee.releaseEdge();
        }
        run.fingerprint().see(answer);
        if (event.changes() != 0) {
            run.fingerprint().changeOutside();
        } else if (awaiting > 0) {
            // An event that only reads may still make a change that commutes.
            run.touch(referee);
        }
        return answer;
    }

    @Override
    public void await(Event event, BooleanSupplier condition) {
        awaiting++;
        LongSupplier holds = () -> condition.getAsBoolean() ? 1 : 0;
        perform(operationOf(event).when(() -> run.threads().unobserved(holds) == 1));
        awaiting--;
    }

    @Override
    public Room room(Consumer<String> breach) {
        WatchedRoom room = new WatchedRoom(this::watch, breach);
        rooms.add(room);
        return room;
    }

    @Override
    public void sleep(Duration time) {
        if (time.compareTo(Duration.ZERO) > 0) {
            perform(Operation.sleep("lets " + time.toMillis() + " ms pass", new WaitLimit(false, time.toNanos())));
        }
    }

    @Override
    public Duration now() {
        return Duration.ofNanos(run.clock().now());
    }

    @Override
    public long seed() {
        return Randomness.seed();
    }

    @Override
    public <T> List<T> shrinkable(List<T> input) {
        return harness.select(input);
    }

    @Override
    public long work() {
        return run.usage().work();
    }

    @Override
    public void violation(Rule rule, String message, String help) {
        Problem violation = Violations.of(rule, message, help);
        // A game that settles and then looks at the outcome means what it says.
        if (run.result().isJudgingOver() && run.threads().isRunningThreadJudged() && Frames.here() == null) {
            run.result().add(violation);
        } else {
            run.report(violation);
        }
    }

    @Override
    public void keptWaiting(Rule rule, String message, String help) {
        run.tracing().tell(Observer::keptWaiting);
        violation(rule, message, help);
    }

    @Override
    public void checkpoint() {
        harness.checkpoint(allowance);
    }

    @Override
    public void abandon() {
        throw harness.abandon();
    }

    @Override
    public void settle() {
        harness.endJudging();
    }

    private long state() {
        long state = refereesState.getAsLong();
        for (WatchedRoom room : rooms) {
            state = Hash.of(state, room.state(run.usage().stalls()));
        }
        return state;
    }

    /** A room's state is in the fingerprint, so its events need no referee. */
    private void watch(Event event, Consumer<Onlooker.Visitor> judgement) {
        perform(operationOf(event));
        judgement.accept(new Onlooker.Visitor(
                run.me().key(), run.me().name(), run.usage().stalls()));
        run.fingerprint().changeOutside();
    }

    private void play(Game game) throws Exception {
        runOwn(() -> game.play(this));
        // A game that has come to its end has seen enough, whether or not it said so.
        run.result().endJudging();
    }

    private void runOwn(Script script) throws Exception {
        try {
            script.run();
        } catch (RuntimeException thrown) {
            Problem problem = ExceptionMessage.of(run.me().name(), thrown);
            if (work() == workInConstructors && problem.subject().equals(ExceptionMessage.OUTSIDE)) {
                throw run.fail(new Problem(Problem.Kind.EXCEPTION, true, GAME_ALONE, problem.message(), null));
            }
            throw thrown;
        }
    }

    /** The order of the events tells states apart, so the search still finds what depends on it. */
    private void recordWithoutReferee(Event event) {
        if (event.changes() != 0 || event.reads() == 0) {
            run.ruleOutProof("its game has events but appoints no referee, which the assignment's author should mend");
        }
        history = Hash.of(history, run.me().stack().seen());
    }

    /** An event that names no part may touch any. */
    private Operation operationOf(Event event) {
        long changes = (event.reads() | event.changes()) == 0 ? ALL_PARTS : event.changes();
        Operation operation = Operation.onParts(referee, event.description(), event.reads(), changes)
                .as(Operation.Purpose.EVENT);
        // A game may hand an object from thread to thread through its referee, and no read of that may be stale.
        return run.setup().points().includesStaleReads() ? operation : operation.unsynchronised();
    }

    private void perform(Operation operation) {
        if (!run.threads().isRunningThreadJudged()) {
            throw new Dismissed();
        }
        run.await(operation);
    }
}
