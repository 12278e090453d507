package dev.arbitro.assignment.wild.judge;

import static dev.arbitro.api.wild.Direction.EAST;
import static dev.arbitro.api.wild.Direction.NORTH;
import static dev.arbitro.api.wild.Direction.SOUTH;
import static dev.arbitro.api.wild.Direction.WEST;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.Style;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.spi.Game;
import dev.arbitro.spi.Scenario;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** The scenarios for several threads. Most are set on the border between the sectors 0-0 and 0-20. */
public final class Meetings {
    private static final Setting TWO_SECTORS = Setting.meadow(20, 40);
    private static final Cell WEST_SIDE = new Cell(5, 19);
    private static final Cell EAST_SIDE = new Cell(5, 20);
    private static final Cell FAR_EAST = new Cell(15, 30);
    private static final Thing ONE = new Thing(Thing.Kind.PLAYER, 1);
    private static final Thing TWO = new Thing(Thing.Kind.PLAYER, 2);
    private static final Thing THREE = new Thing(Thing.Kind.PLAYER, 3);
    private static final Thing FOUR = new Thing(Thing.Kind.PLAYER, 4);
    private static final Thing CHEST = new Thing(Thing.Kind.OBJECT, 5);
    private static final Style COMPACT = new Style(true, true, true);

    private Meetings() {}

    public static List<Scenario> all() {
        return List.of(
                of(
                        "enter-at-once",
                        Scenario.Mode.EXPLORED,
                        "2 players enter an unloaded sector, or one room, at once",
                        enterAtOnce()),
                of(
                        "leave-and-enter",
                        Scenario.Mode.EXPLORED,
                        "1 player leaves a sector or a room as another enters",
                        leaveAndEnter()),
                of(
                        "opposite-ways",
                        Scenario.Mode.EXPLORED,
                        "2 players cross a border in opposite directions",
                        oppositeWays()),
                of(
                                "slow-read",
                                Scenario.Mode.SAMPLED,
                                "players go about other sectors while one is read slowly",
                                slowRead())
                        .keepingTime()
                        .searching(20_000),
                of(
                        "failed-read",
                        Scenario.Mode.SAMPLED,
                        "reads fail for 1 player, and for 2 who want the same sector",
                        failedRead()),
                of("crowd", Scenario.Mode.SAMPLED, "up to 4 players move, hunt and look where 4 sectors meet", crowd()),
                of(
                        "live",
                        Scenario.Mode.LIVE,
                        "8 players for 300 calls each, on real threads",
                        List.of(stage -> throng(0, 8, 300).play(stage))));
    }

    private static List<Game> enterAtOnce() {
        return List.of(
                Meeting.in(TWO_SECTORS)
                        .thread(put(ONE, EAST_SIDE))
                        .thread(put(TWO, FAR_EAST))
                        .then(remove(ONE), remove(TWO)),
                Meeting.in(TWO_SECTORS, put(ONE, WEST_SIDE), put(TWO, WEST_SIDE))
                        .thread(move(ONE, EAST))
                        .thread(move(TWO, EAST))
                        .then(remove(ONE), remove(TWO)),
                Meeting.in(TWO_SECTORS, put(CHEST, FAR_EAST))
                        .thread(put(ONE, EAST_SIDE), new Act.Hunt(ONE))
                        .thread(put(TWO, EAST_SIDE), new Act.Hunt(TWO))
                        .then(remove(ONE), remove(TWO), remove(CHEST)));
    }

    private static List<Game> leaveAndEnter() {
        return List.of(
                Meeting.in(TWO_SECTORS, put(ONE, EAST_SIDE), new Act.Hunt(ONE))
                        .thread(remove(ONE))
                        .thread(put(TWO, FAR_EAST))
                        .then(new Act.Hunt(TWO), remove(TWO)),
                Meeting.in(TWO_SECTORS, put(ONE, EAST_SIDE), put(TWO, EAST_SIDE.step(SOUTH)))
                        .thread(move(ONE, NORTH))
                        .thread(move(TWO, NORTH))
                        .then(remove(ONE), remove(TWO)),
                Meeting.in(TWO_SECTORS, put(ONE, EAST_SIDE), put(TWO, FAR_EAST))
                        .thread(remove(ONE))
                        .thread(remove(TWO), put(TWO, EAST_SIDE))
                        .then(remove(TWO)));
    }

    private static List<Game> oppositeWays() {
        Cell northSide = new Cell(19, 5);
        return List.of(
                Meeting.in(TWO_SECTORS, put(ONE, WEST_SIDE), put(TWO, EAST_SIDE))
                        .judging(Topic.EXITS)
                        .thread(move(ONE, EAST))
                        .thread(move(TWO, WEST))
                        .then(remove(ONE), remove(TWO)),
                Meeting.in(Setting.meadow(40, 20), put(ONE, northSide), put(TWO, northSide.plus(1, 9)))
                        .thread(move(ONE, SOUTH))
                        .thread(move(TWO, NORTH))
                        .then(remove(ONE), remove(TWO)));
    }

    /** One bystander is in the sector that the traveller leaves, and one needs reads of its own far away. */
    private static List<Game> slowRead() {
        Function<Act.Delay, Meeting> during = delay -> Meeting.in(
                        Setting.meadow(20, 160),
                        put(ONE, WEST_SIDE),
                        put(THREE, WEST_SIDE.step(NORTH)),
                        look(THREE),
                        put(FOUR, new Cell(5, 119)),
                        delay)
                .bystander(move(THREE, SOUTH), new Act.Hunt(THREE), look(THREE), remove(THREE))
                .bystander(move(FOUR, EAST), look(FOUR));
        Act.Delay slowOpen = new Act.Delay(Act.Read.OPEN, Sector.of(EAST_SIDE));
        return List.of(
                during.apply(slowOpen).thread(move(ONE, EAST)),
                during.apply(new Act.Delay(Act.Read.MAP, new Sector(0, 40)))
                        .thread(put(TWO, new Cell(5, 39)), look(TWO)),
                during.apply(slowOpen).thread(move(ONE, EAST)).thread(put(TWO, FAR_EAST)));
    }

    private static List<Game> failedRead() {
        Walk alone = new Walk(
                Meeting.in(TWO_SECTORS).judged(),
                random -> Rambler.ramble(
                        Setting.small(Setting.HUNTING, random),
                        random,
                        30,
                        Rambler.Verb.PLACE,
                        Rambler.Verb.MOVE,
                        Rambler.Verb.MOVE,
                        Rambler.Verb.REMOVE,
                        Rambler.Verb.SURVEY,
                        Rambler.Verb.MISHAP));
        Function<Act.Read, Meeting> together =
                read -> Meeting.in(Setting.meadow(20, 60), put(ONE, WEST_SIDE), new Act.Mishap(read, 0))
                        .thread(move(ONE, EAST))
                        .thread(put(TWO, FAR_EAST))
                        .then(put(TWO, FAR_EAST), move(ONE, EAST), new Act.Survey(ONE), remove(ONE), remove(TWO));
        return List.of(alone, together.apply(Act.Read.OPEN), together.apply(Act.Read.MAP));
    }

    private static List<Game> crowd() {
        return List.of(
                Meeting.in(TWO_SECTORS, put(ONE, WEST_SIDE), put(TWO, EAST_SIDE), put(CHEST, EAST_SIDE))
                        .judging(Topic.VIEW)
                        .thread(look(ONE))
                        .thread(move(TWO, SOUTH), move(TWO, NORTH)),
                stage -> throng(stage.seed(), 3, 6).play(stage),
                stage -> throng(stage.seed(), 4, 8).play(stage));
    }

    /** Players who each follow a random script, around a corner of four sectors and a zone beside it. */
    private static Meeting throng(long seed, int players, int calls) {
        Random random = new Random(seed);
        Setting setting = Setting.meadow(40, 40).withZones(List.of(Sights.CENTRE.plus(1, 1)));
        Meeting meeting = Meeting.in(setting).judging(Topic.VIEW).judging(Topic.EXITS);
        for (int id = 1; id <= players; id++) {
            List<Act> script = new Rambler(
                            setting,
                            List.of(new Thing(Thing.Kind.PLAYER, id)),
                            List.of(Sights.CENTRE.plus(-1, -1)),
                            random)
                    .write(
                            calls,
                            Rambler.Verb.PLACE,
                            Rambler.Verb.MOVE,
                            Rambler.Verb.MOVE,
                            Rambler.Verb.MOVE,
                            Rambler.Verb.REMOVE,
                            Rambler.Verb.HUNT,
                            Rambler.Verb.LOOK);
            meeting = meeting.thread(script.stream()
                    .map(act -> act instanceof Act.Look look ? look(look.thing()) : act)
                    .toArray(Act[]::new));
        }
        return meeting;
    }

    private static Scenario of(String id, Scenario.Mode mode, String description, List<Game> games) {
        return Scenario.of(id, mode, description, games)
                .after(Walks.FIRST)
                .limitedTo(Walks.MOST_STEPS, Walks.MOST_WORK)
                .searching(mode == Scenario.Mode.EXPLORED ? 100_000 : 50_000);
    }

    private static Act put(Thing thing, Cell cell) {
        return new Act.Put(thing, cell);
    }

    private static Act move(Thing thing, Direction direction) {
        return new Act.Move(thing, direction);
    }

    private static Act remove(Thing thing) {
        return new Act.Remove(thing);
    }

    private static Act look(Thing player) {
        return new Act.Look(player, Sights.NOON, COMPACT);
    }
}
