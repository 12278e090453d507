package dev.arbitro.assignment.wild.judge;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Encounter;
import dev.arbitro.api.wild.Glyph;
import dev.arbitro.api.wild.Loader;
import dev.arbitro.api.wild.Place;
import dev.arbitro.api.wild.Room;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.api.wild.Zone;
import dev.arbitro.spi.Referee;
import dev.arbitro.spi.Stage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One loader against the model. Any thread may perform acts, and all of the state changes inside events. */
final class Match implements Referee {
    private final Stage stage;
    private final Model model;
    private final Verdict verdict;
    private final WatchedWorld world;
    private final Loader loader;

    /** The room of each cell that is known to have been in use ever since the loader showed it. */
    private final Map<Cell, Room> known = new LinkedHashMap<>();

    /** The results of the hunts since all was last quiet. Threads may see them in another order than the model. */
    private final List<Encounter> caught = new ArrayList<>();

    private final List<Encounter> catchable = new ArrayList<>();
    private Set<Thing> restless = Set.of();

    private Match(Stage stage, Setting setting, Set<Topic> judged) throws Exception {
        this.stage = stage;
        this.model = new Model(setting);
        this.verdict = new Verdict(stage, judged);
        this.world = new WatchedWorld(stage, model, verdict);
        this.loader = stage.create(Loader.class);
    }

    static Match boot(Stage stage, Setting setting, Set<Topic> judged) throws Exception {
        Match match = new Match(stage, setting, judged);
        stage.appoint(match);
        match.loader.boot(match.world);
        stage.witness(Events.changing("returns from boot"), () -> match.world.setRunning(true));
        match.audit();
        return match;
    }

    /** For the only thread: looks the loader over after each act. */
    void performAlone(List<Act> acts) throws InterruptedException {
        for (Act act : acts) {
            if (perform(act)) {
                audit();
            }
        }
    }

    /** Returns false for an act that is not a call, or that the contract does not allow now. */
    boolean perform(Act act) throws InterruptedException {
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
    void unsettle(Set<Thing> things) {
        restless = things;
    }

    /** After the threads have ended. */
    void regroup() {
        restless = Set.of();
        model.forgetLinks();
        audit();
    }

    void requireNoWait(Act act) {
        stage.witness(
                Events.changing("looks at the clock"),
                () -> world.trouble
                        .finishedDelay()
                        .ifPresent(delay -> verdict.fail(
                                act + " has waited for the slow " + delay.read() + "(" + delay.sector()
                                        + "), though it is made in another sector.",
                                Topic.INDEPENDENCE)));
    }

    void finish() throws InterruptedException {
        stage.witness(Events.changing("calls shutDown()"), () -> world.setRunning(false));
        loader.shutDown();
        stage.witness(Events.changing("returns from shutDown()"), () -> world.audit(Set.of()));
        stage.settle();
    }

    @Override
    public int[] state() {
        return List.of(model.state(), world.state(), known.keySet(), caught, catchable)
                .toString()
                .chars()
                .toArray();
    }

    private void audit() {
        RoomAudit rooms = RoomAudit.of(loader, model, verdict);
        stage.witness(Events.changing("has the rooms and sectors checked"), () -> {
            judgeHunts();
            known.putAll(rooms.judge(known));
            world.audit(model.rooms());
            world.trouble.quiet();
            verdict.setRecovering(false);
        });
    }

    private boolean begin(Act.Call call) {
        if (!model.allows(call)) {
            return false;
        }
        verdict.record(call.toString());
        world.expect(call);
        if (call instanceof Act.Journey) {
            model.setOut(call.thing());
            // With other threads about, the room that it leaves may be unloaded and loaded anew at any moment.
            if (!restless.isEmpty()) {
                known.keySet().retainAll(model.rooms());
            }
        }
        return true;
    }

    /** Makes the call, and returns the referee's judgement of its answer. */
    private Runnable ask(Act.Call call) throws IOException, InterruptedException {
        String result = "The result of " + call;
        if (call instanceof Act.Put put) {
            return arrival(put, verdict.given(loader.place(put.thing(), put.cell()), result));
        }
        if (call instanceof Act.Move move) {
            return arrival(move, verdict.given(loader.move(move.thing(), move.direction()), result));
        }
        if (call instanceof Act.Remove remove) {
            loader.remove(remove.thing());
            return arrival(remove, Optional.empty());
        }
        if (call instanceof Act.Look look) {
            Picture view = Picture.of(loader.look(look.thing(), look.sky(), look.style()));
            return () -> judgeView(look, view);
        }
        if (call instanceof Act.Hunt) {
            Optional<Encounter> prey = verdict.given(loader.hunt(call.thing()), result);
            return () -> {
                prey.ifPresent(caught::add);
                model.hunt(call.thing()).ifPresent(catchable::add);
            };
        }
        return survey(call.thing(), result);
    }

    private Runnable arrival(Act.Journey journey, Optional<? extends Place> answer) {
        String said = answer.map(place -> place instanceof Room room ? roomAt(room.cell()) : nameOf((Zone) place))
                .orElse("nothing");
        return () -> {
            Setting setting = model.setting();
            Optional<Cell> aim = model.aimOf(journey);
            boolean zoned = aim.filter(model::isPermanent).isPresent()
                    || (journey instanceof Act.Move && model.isPermanent(model.positionOf(journey.thing())));
            Optional<Cell> arrival = model.travel(journey);
            model.comeToRest(journey.thing());
            String due = arrival.map(
                            cell -> setting.zoneAt(cell).map(Match::nameOf).orElse(roomAt(cell)))
                    .orElse("nothing");
            if (!said.equals(due)) {
                String ground =
                        aim.flatMap(setting::terrainAt).map(Terrain::name).orElse("outside the world");
                verdict.fail(
                        journey + " returns " + said + ", but should return " + due + ": the cell " + aim.orElseThrow()
                                + " is " + ground + ".",
                        zoned ? Topic.ZONES : Topic.ROOMS);
            }
            if (answer.orElse(null) instanceof Room room) {
                judgeIdentity(journey, arrival.orElseThrow(), room);
            }
            known.keySet().retainAll(model.rooms());
        };
    }

    private void judgeIdentity(Act.Journey journey, Cell cell, Room room) {
        if (!RoomAudit.isSame(known.computeIfAbsent(cell, first -> room), room)) {
            verdict.breach(
                    journey + " returns a second room for the cell " + cell + ", whose first is still in use.",
                    Topic.ROOMS,
                    Topic.ZONES);
        }
    }

    /** Asks for two opposite corners of each of the 5 by 5 sectors around the player. */
    private Runnable survey(Thing player, String result) throws IOException, InterruptedException {
        List<Cell> cells = new ArrayList<>();
        stage.witness(Events.commuting("picks cells to look up"), () -> {
            for (int index = 0; index < 25; index++) {
                Cell corner = Sector.of(model.positionOf(player))
                        .plus(index / 5 - 2, index % 5 - 2)
                        .corner();
                cells.addAll(List.of(corner.plus(0, Sector.SIZE - 1), corner.plus(Sector.SIZE - 1, 0)));
            }
        });
        Map<Cell, Optional<Terrain>> answers = new LinkedHashMap<>();
        for (Cell cell : cells) {
            answers.put(cell, verdict.given(loader.onMap(player, cell), result));
        }
        return () -> answers.forEach((cell, terrain) -> {
            Optional<Terrain> due = model.onMap(player, cell);
            if (!terrain.equals(due)) {
                verdict.fail(
                        "The map of " + player + ", who is at " + model.positionOf(player) + ", has "
                                + terrain.map(Terrain::name).orElse("nothing") + " for the cell " + cell
                                + ", but should have " + due.map(Terrain::name).orElse("nothing") + ".",
                        Topic.MAP);
            }
        });
    }

    private void judgeView(Act.Look look, Picture view) {
        if (!verdict.judges(Topic.VIEW)) {
            return;
        }
        Picture expected = Picture.expected(
                look,
                model.positionOf(look.thing()),
                model.setting(),
                cell -> model.contentsOf(cell).stream()
                        .filter(thing -> !restless.contains(thing))
                        .toList());
        Set<Glyph> moving = restless.stream()
                .flatMap(thing -> thing.kind().glyph().stream())
                .map(glyph -> Picture.inStyle(glyph, look.style()))
                .collect(Collectors.toSet());
        view.differenceFrom(expected, moving).ifPresent(difference -> verdict.fail(difference, Topic.VIEW));
    }

    private void judgeHunts() {
        List<Encounter> unmatched = new ArrayList<>(catchable);
        if (caught.size() != catchable.size() || !caught.stream().allMatch(unmatched::remove)) {
            verdict.breach(
                    "Hunting returns " + WatchedWorld.describe(caught) + ", but should return "
                            + WatchedWorld.describe(catchable) + ".",
                    Topic.ENCOUNTERS);
        }
        caught.clear();
        catchable.clear();
    }

    private void judgeFailure(Act.Call call) {
        model.comeToRest(call.thing());
        if (!world.trouble.excusesAThrow()) {
            verdict.fail(call + " throws an IOException, though no read of its own has failed.", Topic.RECOVERY);
        }
    }

    private static String roomAt(Cell cell) {
        return "the room at " + cell;
    }

    private static String nameOf(Zone zone) {
        return zone.name() + ", whose exit is " + zone.exit();
    }
}
