package dev.arbitro.assignment.wild.scenario;

import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.HUNT;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.LOOK;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.MARCH;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.MOVE;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.PLACE;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.REMOVE;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.SURVEY;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.assignment.wild.model.Act;
import dev.arbitro.assignment.wild.model.Setting;
import dev.arbitro.assignment.wild.referee.Topic;
import dev.arbitro.assignment.wild.script.Script;
import dev.arbitro.assignment.wild.script.ScriptWriter;
import dev.arbitro.assignment.wild.script.ViewScripts;
import dev.arbitro.spi.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** The scenarios for one thread. Each judges one topic, besides where things arrive. */
public final class WalkScenarios {
    static final String FIRST = "first-steps";

    /** Generous, because the loader is looked over after every call. */
    static final long MOST_STEPS = 1_000_000;

    static final long MOST_WORK = 40_000_000;

    private static final int LENGTH = 60;

    private WalkScenarios() {}

    public static List<Scenario> all() {
        return List.of(
                Scenario.of(
                        FIRST,
                        Scenario.Mode.SEQUENTIAL,
                        "a mob is placed, steps over a border and is removed",
                        List.of(firstSteps())),
                of(
                        Topic.ROOMS,
                        "things of every kind come, move and go, by walls and edges",
                        List.of(wander(WalkScenarios::untamed))),
                of(
                        Topic.ZONES,
                        "zones and buildings at boot, and steps in and out",
                        List.of(wander(WalkScenarios::settled))),
                of(
                        Topic.EXITS,
                        "exits as rooms load and unload",
                        List.of(wander(WalkScenarios::untamed), wander(WalkScenarios::settled))),
                of(
                        Topic.SECTORS,
                        "sectors open and close with their rooms",
                        List.of(wander(WalkScenarios::untamed), wander(WalkScenarios::settled))),
                of(
                        Topic.ENCOUNTERS,
                        "hunters leave a sector and come back",
                        List.of(ramble(
                                random -> Setting.small(Setting.HUNTING, random),
                                PLACE,
                                MOVE,
                                MOVE,
                                REMOVE,
                                HUNT,
                                HUNT))),
                of(
                        Topic.MAP,
                        "the map follows players over borders",
                        List.of(ramble(WalkScenarios::untamed, PLACE, MOVE, MOVE, REMOVE, SURVEY))),
                view(),
                of(Topic.ECONOMY, "long marches in a world of 2000 by 2000", List.of(WalkScenarios::march)));
    }

    private static Walk firstSteps() {
        Thing mob = new Thing(Thing.Kind.MOB, 1);
        return new Walk(
                Set.of(),
                random -> new Script(
                        Setting.meadow(20, 40),
                        List.of(
                                new Act.Put(mob, new Cell(5, 18)),
                                new Act.Move(mob, Direction.EAST),
                                new Act.Move(mob, Direction.SOUTH_EAST),
                                new Act.Remove(mob))));
    }

    /** The fixed scripts are played once, ahead of the first random one. */
    private static Scenario view() {
        Set<Topic> judged = EnumSet.of(Topic.VIEW);
        Function<Random, Script> roaming = ramble(WalkScenarios::untamed, PLACE, MOVE, MOVE, REMOVE, LOOK, LOOK);
        List<Walk> games = new ArrayList<>(List.of(
                new Walk(judged, random -> ViewScripts.harbour()),
                new Walk(judged, random -> ViewScripts.everySky()),
                new Walk(judged, random -> ViewScripts.everyPair())));
        games.addAll(Collections.nCopies(12, new Walk(judged, roaming)));
        return afterFirstSteps("view", "the manual's picture, every sky, every style, and things in sight", games);
    }

    private static Setting untamed(Random random) {
        return Setting.small(Setting.VARIED, random);
    }

    private static Setting settled(Random random) {
        return untamed(random).settled(random);
    }

    private static Script march(Random random) {
        Setting setting =
                Setting.scattered(2000, 2000, Setting.VARIED, random.nextLong()).settled(random);
        return ScriptWriter.ramble(
                setting, random, 2 * LENGTH, PLACE, PLACE, MOVE, MOVE, MOVE, MARCH, REMOVE, HUNT, SURVEY, LOOK, LOOK);
    }

    private static Function<Random, Script> wander(Function<Random, Setting> settings) {
        return ramble(settings, PLACE, PLACE, MOVE, MOVE, MOVE, MOVE, REMOVE);
    }

    private static Function<Random, Script> ramble(Function<Random, Setting> settings, ScriptWriter.Verb... verbs) {
        return random -> ScriptWriter.ramble(settings.apply(random), random, LENGTH, verbs);
    }

    private static Scenario of(Topic topic, String description, List<Function<Random, Script>> authors) {
        List<Walk> games = authors.stream()
                .map(author -> new Walk(EnumSet.of(topic), author))
                .toList();
        return afterFirstSteps(topic.rule().id(), description, games).playing(30 / games.size());
    }

    private static Scenario afterFirstSteps(String id, String description, List<Walk> games) {
        return Scenario.of(id, Scenario.Mode.SEQUENTIAL, description, games)
                .after(FIRST)
                .limitedTo(MOST_STEPS, MOST_WORK);
    }
}
