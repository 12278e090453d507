package dev.arbitro.assignment.wild.scenario;

import static dev.arbitro.api.wild.Direction.EAST;
import static dev.arbitro.api.wild.Direction.NORTH;
import static dev.arbitro.api.wild.Direction.SOUTH;
import static dev.arbitro.assignment.wild.scenario.Border.EAST_SIDE;
import static dev.arbitro.assignment.wild.scenario.Border.FAR_EAST;
import static dev.arbitro.assignment.wild.scenario.Border.FOUR;
import static dev.arbitro.assignment.wild.scenario.Border.ONE;
import static dev.arbitro.assignment.wild.scenario.Border.THREE;
import static dev.arbitro.assignment.wild.scenario.Border.TWO;
import static dev.arbitro.assignment.wild.scenario.Border.TWO_SECTORS;
import static dev.arbitro.assignment.wild.scenario.Border.WEST_SIDE;
import static dev.arbitro.assignment.wild.scenario.Border.look;
import static dev.arbitro.assignment.wild.scenario.Border.move;
import static dev.arbitro.assignment.wild.scenario.Border.put;
import static dev.arbitro.assignment.wild.scenario.Border.remove;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.MISHAP;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.MOVE;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.PLACE;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.REMOVE;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.SURVEY;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.assignment.wild.model.Act;
import dev.arbitro.assignment.wild.model.Setting;
import dev.arbitro.assignment.wild.script.ScriptWriter;
import dev.arbitro.spi.Game;
import java.util.List;
import java.util.function.Function;

/** Games in which a read is slow, or fails. */
final class TroubledMeetings {
    private TroubledMeetings() {}

    /** One bystander is in the sector that the traveller leaves, and one needs reads of its own far away. */
    static List<Game> slowRead() {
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

    static List<Game> failedRead() {
        Walk alone = new Walk(
                Meeting.in(TWO_SECTORS).judged(),
                random -> ScriptWriter.ramble(
                        Setting.small(Setting.HUNTING, random), random, 30, PLACE, MOVE, MOVE, REMOVE, SURVEY, MISHAP));
        Function<Act.Read, Meeting> together =
                read -> Meeting.in(Setting.meadow(20, 60), put(ONE, WEST_SIDE), new Act.Mishap(read, 0))
                        .thread(move(ONE, EAST))
                        .thread(put(TWO, FAR_EAST))
                        .then(put(TWO, FAR_EAST), move(ONE, EAST), new Act.Survey(ONE), remove(ONE), remove(TWO));
        return List.of(alone, together.apply(Act.Read.OPEN), together.apply(Act.Read.MAP));
    }
}
