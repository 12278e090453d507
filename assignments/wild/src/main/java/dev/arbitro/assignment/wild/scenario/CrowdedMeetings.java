package dev.arbitro.assignment.wild.scenario;

import static dev.arbitro.api.wild.Direction.NORTH;
import static dev.arbitro.api.wild.Direction.SOUTH;
import static dev.arbitro.assignment.wild.scenario.Border.CHEST;
import static dev.arbitro.assignment.wild.scenario.Border.EAST_SIDE;
import static dev.arbitro.assignment.wild.scenario.Border.ONE;
import static dev.arbitro.assignment.wild.scenario.Border.TWO;
import static dev.arbitro.assignment.wild.scenario.Border.TWO_SECTORS;
import static dev.arbitro.assignment.wild.scenario.Border.WEST_SIDE;
import static dev.arbitro.assignment.wild.scenario.Border.look;
import static dev.arbitro.assignment.wild.scenario.Border.move;
import static dev.arbitro.assignment.wild.scenario.Border.put;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.HUNT;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.LOOK;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.MOVE;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.PLACE;
import static dev.arbitro.assignment.wild.script.ScriptWriter.Verb.REMOVE;

import dev.arbitro.api.wild.Thing;
import dev.arbitro.assignment.wild.model.Act;
import dev.arbitro.assignment.wild.model.Setting;
import dev.arbitro.assignment.wild.referee.Topic;
import dev.arbitro.assignment.wild.script.ScriptWriter;
import dev.arbitro.assignment.wild.script.ViewScripts;
import dev.arbitro.spi.Game;
import java.util.List;
import java.util.Random;

/** Games in which several players move, hunt and look at once. */
final class CrowdedMeetings {
    private CrowdedMeetings() {}

    static List<Game> crowd() {
        return List.of(
                Meeting.in(TWO_SECTORS, put(ONE, WEST_SIDE), put(TWO, EAST_SIDE), put(CHEST, EAST_SIDE))
                        .judging(Topic.VIEW)
                        .thread(look(ONE))
                        .thread(move(TWO, SOUTH), move(TWO, NORTH)),
                stage -> throng(stage.seed(), 3, 6).play(stage),
                stage -> throng(stage.seed(), 4, 8).play(stage));
    }

    /** Players who each follow a random script, around a corner of four sectors and a zone beside it. */
    static Meeting throng(long seed, int players, int calls) {
        Random random = new Random(seed);
        Setting setting = Setting.meadow(40, 40).withZones(List.of(ViewScripts.CENTRE.plus(1, 1)));
        Meeting meeting = Meeting.in(setting).judging(Topic.VIEW).judging(Topic.EXITS);
        for (int id = 1; id <= players; id++) {
            List<Act> script = new ScriptWriter(
                            setting,
                            List.of(new Thing(Thing.Kind.PLAYER, id)),
                            List.of(ViewScripts.CENTRE.plus(-1, -1)),
                            random)
                    .write(calls, PLACE, MOVE, MOVE, MOVE, REMOVE, HUNT, LOOK);
            meeting = meeting.thread(script.stream()
                    .map(act -> act instanceof Act.Look look ? look(look.thing()) : act)
                    .toArray(Act[]::new));
        }
        return meeting;
    }
}
