package dev.arbitro.host.stage;

import dev.arbitro.engine.scheduler.Problem;
import dev.arbitro.engine.search.Script;
import dev.arbitro.host.plugin.Parts;
import dev.arbitro.host.plugin.Submission;
import dev.arbitro.spi.Event;
import dev.arbitro.spi.Game;
import dev.arbitro.spi.Referee;
import dev.arbitro.spi.Rule;
import dev.arbitro.spi.Stage;
import java.util.function.BooleanSupplier;
import org.pf4j.ExtensionPoint;

/** One play of a game on real threads. */
public final class LiveStage implements Stage {
    private final LiveRun run;
    private final Parts parts;

    private LiveStage(LiveRun run, Parts parts) {
        this.run = run;
        this.parts = parts;
    }

    public static LiveRun.Outcome play(Game game, Submission submission) {
        LiveRun run = new LiveRun();
        return run.watch(() -> game.play(new LiveStage(run, submission.live())), false);
    }

    @Override
    public <T extends ExtensionPoint> T create(Class<T> contract) throws Exception {
        return parts.create(contract);
    }

    @Override
    public void appoint(Referee referee) {}

    @Override
    public Cast start(String name, Script script) {
        Thread thread = run.start(name, script::run);
        return () -> {
            try {
                thread.join();
            } catch (InterruptedException e) {
                throw new IllegalStateException("the game's own thread was interrupted", e);
            }
        };
    }

    @Override
    public synchronized boolean witness(Event event, BooleanSupplier judgement) {
        run.progressed();
        return judgement.getAsBoolean();
    }

    @Override
    public void violation(Rule rule, String message) {
        run.report(new Problem(Problem.Kind.VIOLATION, true, rule.id(), names -> message, null));
    }

    @Override
    public void settle() {
        run.settle();
    }
}
