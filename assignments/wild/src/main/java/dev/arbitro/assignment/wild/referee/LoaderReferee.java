package dev.arbitro.assignment.wild.referee;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Encounter;
import dev.arbitro.api.wild.Loader;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.assignment.wild.model.Act;
import dev.arbitro.assignment.wild.model.Model;
import dev.arbitro.assignment.wild.model.Setting;
import dev.arbitro.spi.Referee;
import dev.arbitro.spi.Stage;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Calls one loader, and has its answers judged. Any thread may perform acts; state changes only inside events. */
public final class LoaderReferee implements Referee {
    /** How long a read takes after an {@link Act.Delay}. */
    public static final Duration SLOW_READ = Duration.ofSeconds(1);

    private final Stage stage;
    private final Model model;
    private final Violations violations;
    private final WatchedWorld world;
    private final Loader loader;
    private final Arrivals arrivals;
    private final Hunts hunts;
    private final Sightings sightings;
    private Set<Thing> moving = Set.of();

    private LoaderReferee(Stage stage, Setting setting, Set<Topic> judged) throws Exception {
        this.stage = stage;
        this.model = new Model(setting);
        this.violations = new Violations(stage, judged);
        this.world = new WatchedWorld(stage, model, violations);
        this.arrivals = new Arrivals(model, violations);
        this.hunts = new Hunts(model, violations);
        this.sightings = new Sightings(model, violations);
        this.loader = stage.create(Loader.class);
    }

    public static LoaderReferee boot(Stage stage, Setting setting, Set<Topic> judged) throws Exception {
        LoaderReferee referee = new LoaderReferee(stage, setting, judged);
        stage.appoint(referee);
        referee.loader.boot(referee.world);
        stage.witness(Events.changing("returns from boot"), () -> referee.world.setRunning(true));
        referee.audit();
        return referee;
    }

    /** For the only thread: looks the loader over after each act. */
    public void performAlone(List<Act> acts) throws InterruptedException {
        for (Act act : acts) {
            if (perform(act)) {
                audit();
            }
        }
    }

    /** Returns false for an act that is not a call, or that the contract does not allow now. */
    public boolean perform(Act act) throws InterruptedException {
        if (!(act instanceof Act.Call call)) {
            stage.witness(Events.changing(act.toString()), () -> world.trouble.arm(act));
            return false;
        }
        if (!stage.witness(Events.commuting("calls " + call), () -> begin(call))) {
            return false;
        }
        Runnable judgement;
        try {
            judgement = ask(call);
        } catch (IOException e) {
            judgement = () -> judgeFailure(call);
        }
        stage.witness(Events.changing("returns from " + call), judgement);
        return true;
    }

    /** Before the threads start: these things will be moved while others look. */
    public void threadsWillMove(Set<Thing> things) {
        moving = things;
    }

    public void threadsHaveEnded() {
        moving = Set.of();
        model.forgetLinks();
        audit();
    }

    public void requireNoWait(Act act) {
        stage.witness(
                Events.changing("looks at the clock"),
                () -> world.trouble
                        .finishedDelay()
                        .ifPresent(delay -> violations.fail(
                                act + " has waited for the slow " + delay.read() + "(" + delay.sector()
                                        + "), though it is made in another sector.",
                                Topic.INDEPENDENCE)));
    }

    public void finish() throws InterruptedException {
        stage.witness(Events.changing("calls shutDown()"), () -> world.setRunning(false));
        loader.shutDown();
        stage.witness(Events.changing("returns from shutDown()"), () -> world.audit(Set.of()));
        stage.settle();
    }

    @Override
    public int[] state() {
        return List.of(model.state(), world.state(), arrivals.state(), hunts.state())
                .toString()
                .chars()
                .toArray();
    }

    private void audit() {
        RoomAudit rooms = RoomAudit.of(loader, model, violations);
        stage.witness(Events.changing("has the rooms and sectors checked"), () -> {
            hunts.judge();
            arrivals.judge(rooms);
            world.audit(model.rooms());
            world.trouble.quiet();
            violations.setRecovering(false);
        });
    }

    private boolean begin(Act.Call call) {
        if (!model.allows(call)) {
            return false;
        }
        violations.record(call.toString());
        world.expect(call);
        if (call instanceof Act.Journey) {
            model.setOut(call.thing());
            // With other threads about, the room that it leaves may be unloaded and loaded anew at any moment.
            if (!moving.isEmpty()) {
                arrivals.forgetUnusedRooms();
            }
        }
        return true;
    }

    /** Makes the call, and returns the referee's judgement of its answer. */
    private Runnable ask(Act.Call call) throws IOException, InterruptedException {
        String result = "The result of " + call;
        if (call instanceof Act.Put put) {
            return arrivals.judgementOf(put, violations.given(loader.place(put.thing(), put.cell()), result));
        }
        if (call instanceof Act.Move move) {
            return arrivals.judgementOf(move, violations.given(loader.move(move.thing(), move.direction()), result));
        }
        if (call instanceof Act.Remove remove) {
            loader.remove(remove.thing());
            return arrivals.judgementOf(remove, Optional.empty());
        }
        if (call instanceof Act.Look look) {
            Picture view = Picture.of(loader.look(look.thing(), look.sky(), look.style()));
            return () -> sightings.judgeView(look, view, moving);
        }
        if (call instanceof Act.Hunt) {
            Optional<Encounter> prey = violations.given(loader.hunt(call.thing()), result);
            return () -> hunts.record(call.thing(), prey);
        }
        return survey(call.thing(), result);
    }

    private Runnable survey(Thing player, String result) throws IOException, InterruptedException {
        List<Cell> cells = new ArrayList<>();
        stage.witness(Events.commuting("picks cells to look up"), () -> {
            cells.addAll(sightings.cellsToLookUp(player));
        });
        Map<Cell, Optional<Terrain>> answers = new LinkedHashMap<>();
        for (Cell cell : cells) {
            answers.put(cell, violations.given(loader.onMap(player, cell), result));
        }
        return () -> answers.forEach((cell, terrain) -> sightings.judgeMap(player, cell, terrain));
    }

    private void judgeFailure(Act.Call call) {
        model.comeToRest(call.thing());
        if (!world.trouble.excusesAThrow()) {
            violations.fail(call + " throws an IOException, though no read of its own has failed.", Topic.RECOVERY);
        }
    }
}
