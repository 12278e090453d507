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
import java.util.concurrent.ConcurrentHashMap;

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

    /** Each thing's last call that threw, until it is tried again. Only the thing's own thread uses its entry. */
    private final Map<Thing, Act.Call> failed = new ConcurrentHashMap<>();

    /** What the threads move. Empty while there is one thread. */
    private Optional<Set<Thing>> moving = Optional.empty();

    private LoaderReferee(Stage stage, Setting setting) throws Exception {
        this.stage = stage;
        this.model = new Model(setting);
        this.violations = new Violations(stage);
        this.world = new WatchedWorld(stage, model, violations);
        this.arrivals = new Arrivals(model, violations);
        this.hunts = new Hunts(model, violations);
        this.sightings = new Sightings(model, violations);
        this.loader = stage.create(Loader.class);
    }

    public static LoaderReferee boot(Stage stage, Setting setting) throws Exception {
        LoaderReferee referee = new LoaderReferee(stage, setting);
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
        if (act instanceof Act.Retry retry) {
            Act.Call call = failed.remove(retry.thing());
            return call != null && perform(call);
        }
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
            failed.put(call.thing(), call);
            judgement = () -> judgeFailure(call);
        }
        stage.witness(Events.changing("returns from " + call), judgement);
        return true;
    }

    /** Before the threads start: these things will be moved while others look. */
    public void threadsWillMove(Set<Thing> things) {
        moving = Optional.of(things);
        model.beginThreads(things);
    }

    public void threadsHaveEnded() {
        moving = Optional.empty();
        model.endThreads();
        audit();
    }

    public void requireNoWait(Act act) {
        stage.witness(
                Events.changing("looks at the clock"),
                () -> world.trouble
                        .finishedDelay()
                        .ifPresent(delay -> violations.keptWaiting(act + " has waited for the slow " + delay.read()
                                + "(" + delay.sector() + "), though it is made in another sector.")));
    }

    /** Takes every thing out, which shows a sector that is held too often or too seldom. */
    public void emptyTheWorld() throws InterruptedException {
        performAlone(model.things().stream().<Act>map(Act.Remove::new).toList());
    }

    public void finish() throws InterruptedException {
        stage.witness(Events.changing("calls shutDown()"), () -> world.setRunning(false));
        loader.shutDown();
        stage.witness(Events.changing("returns from shutDown()"), () -> world.audit(Set.of()));
        stage.settle();
    }

    @Override
    public int[] state() {
        return List.of(model.state(), world.state(), arrivals.state(), hunts.state(), failed)
                .toString()
                .chars()
                .toArray();
    }

    /** Compares the rooms, exits, sectors and catches with the model. No call may be under way. */
    public void audit() {
        RoomAudit rooms = RoomAudit.of(loader, model, violations);
        stage.witness(Events.changing("has the rooms and sectors checked"), () -> {
            hunts.judge();
            arrivals.judge(rooms);
            world.audit(model.rooms());
            violations.setRecovering(false);
        });
    }

    private boolean begin(Act.Call call) {
        if (!model.allows(call)) {
            return false;
        }
        violations.record(call.toString());
        world.expect(call, moving.isEmpty());
        if (call instanceof Act.Journey) {
            model.setOut(call.thing());
            // With other threads about, the room that it leaves may be unloaded and loaded anew at any moment.
            if (moving.isPresent()) {
                arrivals.forgetUnusedRooms();
            }
        }
        return true;
    }

    /** Makes the call, and returns the referee's judgement of its answer. */
    private Runnable ask(Act.Call call) throws IOException, InterruptedException {
        String result = "The result of " + call;
        // Equal to that of the last call, but never the same object.
        Thing thing = new Thing(call.thing().kind(), call.thing().id());
        if (call instanceof Act.Put put) {
            return arrivals.judgementOf(put, violations.given(loader.place(thing, put.cell()), result));
        }
        if (call instanceof Act.Move move) {
            return arrivals.judgementOf(move, violations.given(loader.move(thing, move.direction()), result));
        }
        if (call instanceof Act.Remove remove) {
            loader.remove(thing);
            return arrivals.judgementOf(remove, Optional.empty());
        }
        if (call instanceof Act.Look look) {
            Picture view = Picture.of(loader.look(thing, look.sky(), look.style()));
            return () -> sightings.judgeView(look, view, moving.orElse(Set.of()));
        }
        if (call instanceof Act.Hunt) {
            Optional<Encounter> prey = violations.given(loader.hunt(thing), result);
            return () -> hunts.record(call.thing(), prey);
        }
        return survey(thing, result);
    }

    private Runnable survey(Thing player, String result) throws IOException, InterruptedException {
        List<Cell> cells = new ArrayList<>();
        stage.witness(Events.commuting("picks cells to look up"), () -> {
            cells.addAll(sightings.cellsToLookUp(player, moving.orElse(Set.of())));
        });
        Map<Cell, Optional<Terrain>> answers = new LinkedHashMap<>();
        for (Cell cell : cells) {
            answers.put(cell, violations.given(loader.onMap(player, cell), result));
        }
        return () -> answers.forEach((cell, terrain) -> sightings.judgeMap(player, cell, terrain));
    }

    private void judgeFailure(Act.Call call) {
        model.comeToRest(call.thing());
        if (!world.trouble.excusesAThrow(call.thing())) {
            violations.fail(call + " throws an IOException, though no read has failed for it.", Topic.RECOVERY);
        }
    }
}
