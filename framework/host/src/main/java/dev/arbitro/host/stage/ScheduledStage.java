package dev.arbitro.host.stage;

import dev.arbitro.engine.model.Exit;
import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Hash;
import dev.arbitro.engine.scheduler.Limits;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Problem;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.search.Script;
import dev.arbitro.engine.search.Subject;
import dev.arbitro.host.plugin.Parts;
import dev.arbitro.spi.Event;
import dev.arbitro.spi.Game;
import dev.arbitro.spi.Referee;
import dev.arbitro.spi.Rule;
import dev.arbitro.spi.Stage;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.pf4j.ExtensionPoint;

/** One play of a game under the scheduler. */
public final class ScheduledStage implements Stage {
    /** Far above what any right answer needs, and low enough that an endless loop is cut within a second or two. */
    public static final Limits LIMITS = new Limits(200_000, 20_000_000, 2_000);

    /** Ends a game's thread that wakes after the game has settled. */
    private static final class Dismissed extends Error {
        Dismissed() {
            super(null, null, false, false);
        }
    }

    private final Execution run = Execution.current();
    private final Parts parts;
    private final Resource referee = new Resource("the referee") {
        /** The referee's state is in the fingerprint by itself, and threads learn only what it tells them. */
        @Override
        protected long state() {
            return 0;
        }
    };

    private ScheduledStage(Parts parts) {
        this.parts = parts;
    }

    public static Subject subject(Game game, Parts parts) {
        return new Subject(LIMITS, () -> game.play(new ScheduledStage(parts)));
    }

    @Override
    public <T extends ExtensionPoint> T create(Class<T> contract) throws Exception {
        T part = parts.create(contract);
        run.name(part, "this");
        return part;
    }

    @Override
    public void appoint(Referee appointed) {
        run.includeInFingerprint(
                () -> Arrays.stream(appointed.state()).asLongStream().reduce(0, Hash::of));
    }

    @Override
    public Cast start(String name, Script script) {
        Actor started = run.threads().start(name, false, script.getClass(), script::run);
        return () -> Exit.join(started);
    }

    @Override
    public boolean witness(Event event, BooleanSupplier judgement) {
        if (run.ledger().isClosed() && run.me().id() > 0) {
            throw new Dismissed();
        }
        run.await(Operation.onParts(referee, event.description(), event.reads(), event.changes())
                .unsynchronised());
        boolean answer = judgement.getAsBoolean();
        run.me().view().see(answer ? 1 : 0);
        return answer;
    }

    @Override
    public void violation(Rule rule, String message) {
        run.report(new Problem(Problem.Kind.VIOLATION, true, rule.id(), names -> message, null));
    }

    @Override
    public void settle() {
        run.close();
    }
}
