package dev.arbitro.assignment.wild.scenario;

import static dev.arbitro.api.wild.Direction.EAST;
import static dev.arbitro.api.wild.Direction.NORTH;
import static dev.arbitro.api.wild.Direction.SOUTH;
import static dev.arbitro.api.wild.Direction.WEST;
import static dev.arbitro.assignment.wild.scenario.Border.CHEST;
import static dev.arbitro.assignment.wild.scenario.Border.EAST_SIDE;
import static dev.arbitro.assignment.wild.scenario.Border.FAR_EAST;
import static dev.arbitro.assignment.wild.scenario.Border.ONE;
import static dev.arbitro.assignment.wild.scenario.Border.TWO;
import static dev.arbitro.assignment.wild.scenario.Border.TWO_SECTORS;
import static dev.arbitro.assignment.wild.scenario.Border.WEST_SIDE;
import static dev.arbitro.assignment.wild.scenario.Border.move;
import static dev.arbitro.assignment.wild.scenario.Border.put;
import static dev.arbitro.assignment.wild.scenario.Border.remove;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.assignment.wild.model.Act;
import dev.arbitro.assignment.wild.model.Setting;
import dev.arbitro.assignment.wild.referee.Topic;
import dev.arbitro.spi.Game;
import java.util.List;

/** Two players at one border, in games that are small enough to be proved. */
final class BorderMeetings {
    private BorderMeetings() {}

    static List<Game> enterAtOnce() {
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

    static List<Game> leaveAndEnter() {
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

    static List<Game> oppositeWays() {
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
}
