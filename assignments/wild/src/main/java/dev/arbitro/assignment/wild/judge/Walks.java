package dev.arbitro.assignment.wild.judge;

import static dev.arbitro.assignment.wild.judge.Rambler.Verb.HUNT;
import static dev.arbitro.assignment.wild.judge.Rambler.Verb.LOOK;
import static dev.arbitro.assignment.wild.judge.Rambler.Verb.MARCH;
import static dev.arbitro.assignment.wild.judge.Rambler.Verb.MOVE;
import static dev.arbitro.assignment.wild.judge.Rambler.Verb.PLACE;
import static dev.arbitro.assignment.wild.judge.Rambler.Verb.REMOVE;
import static dev.arbitro.assignment.wild.judge.Rambler.Verb.SURVEY;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.spi.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** The scenarios for one thread. Each judges one topic, besides where things arrive. */
public final class Walks {
    static final String FIRST = "first-steps";

    /** Generous, because the loader is looked over after every call. */
    static final long MOST_STEPS = 1_000_000;

    static final long MOST_WORK = 40_000_000;

    private static final int LENGTH = 60;

    private Walks() {}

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
                        List.of(wander(Walks::untamed))),
                of(Topic.ZONES, "zones and buildings at boot, and steps in and out", List.of(wander(Walks::settled))),
                of(
                        Topic.EXITS,
                        "exits as rooms load and unload",
                        List.of(wander(Walks::untamed), wander(Walks::settled))),
                of(
                        Topic.SECTORS,
                        "sectors open and close with their rooms",
                        List.of(wander(Walks::untamed), wander(Walks::settled))),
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
                        List.of(ramble(Walks::untamed, PLACE, MOVE, MOVE, REMOVE, SURVEY))),
                view(),
                of(Topic.ECONOMY, "long marches in a world of 2000 by 2000", List.of(Walks::march)));
    }

    private static Walk firstSteps() {
        Thing mob = new Thing(Thing.Kind.MOB, 1);
        return new Walk(
                Set.of(),
                random -> new Walk.Script(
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
        Function<Random, Walk.Script> roaming = ramble(Walks::untamed, PLACE, MOVE, MOVE, REMOVE, LOOK, LOOK);
        List<Walk> games = new ArrayList<>(List.of(
                new Walk(judged, random -> Sights.harbour()),
                new Walk(judged, random -> Sights.everySky()),
                new Walk(judged, random -> Sights.everyPair())));
        games.addAll(Collections.nCopies(12, new Walk(judged, roaming)));
        return later("view", "the manual's picture, every sky, every style, and things in sight", games);
    }

    private static Setting untamed(Random random) {
        return Setting.small(Setting.VARIED, random);
    }

    private static Setting settled(Random random) {
        return untamed(random).settled(random);
    }

    private static Walk.Script march(Random random) {
        Setting setting =
                Setting.scattered(2000, 2000, Setting.VARIED, random.nextLong()).settled(random);
        return Rambler.ramble(
                setting, random, 2 * LENGTH, PLACE, PLACE, MOVE, MOVE, MOVE, MARCH, REMOVE, HUNT, SURVEY, LOOK, LOOK);
    }

    private static Function<Random, Walk.Script> wander(Function<Random, Setting> settings) {
        return ramble(settings, PLACE, PLACE, MOVE, MOVE, MOVE, MOVE, REMOVE);
    }

    private static Function<Random, Walk.Script> ramble(Function<Random, Setting> settings, Rambler.Verb... verbs) {
        return random -> Rambler.ramble(settings.apply(random), random, LENGTH, verbs);
    }

    private static Scenario of(Topic topic, String description, List<Function<Random, Walk.Script>> authors) {
        List<Walk> games = authors.stream()
                .map(author -> new Walk(EnumSet.of(topic), author))
                .toList();
        return later(topic.rule().id(), description, games).playing(30 / games.size());
    }

    private static Scenario later(String id, String description, List<Walk> games) {
        return Scenario.of(id, Scenario.Mode.SEQUENTIAL, description, games)
                .after(FIRST)
                .limitedTo(MOST_STEPS, MOST_WORK);
    }
}
