package dev.arbitro.assignment.wild.scenario;

import dev.arbitro.assignment.wild.model.Act;
import dev.arbitro.assignment.wild.referee.LoaderReferee;
import dev.arbitro.assignment.wild.referee.Topic;
import dev.arbitro.assignment.wild.script.Script;
import dev.arbitro.spi.Game;
import dev.arbitro.spi.Stage;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** A game for one thread, whose script is shrunk when it fails. */
record Walk(Set<Topic> judged, Function<Random, Script> author) implements Game {

    @Override
    public void play(Stage stage) throws Exception {
        Script script = author.apply(new Random(stage.seed()));
        List<Act> acts = script.rejoin(stage.shrinkable(script.split()));
        LoaderReferee referee = LoaderReferee.boot(stage, script.setting(), judged);
        referee.performAlone(acts);
        referee.finish();
    }
}
