package dev.arbitro.assignment.wild.judge;

import dev.arbitro.spi.Game;
import dev.arbitro.spi.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** A game for one thread, whose script is shrunk when it fails. */
record Walk(Set<Topic> judged, Function<Random, Walk.Script> author) implements Game {
    /** A world, and what happens in it. */
    record Script(Setting setting, List<Act> acts) {
        List<Piece> split() {
            Model model = new Model(setting);
            List<Piece> pieces = new ArrayList<>();
            for (Act act : acts) {
                pieces.add(new Piece(
                        act,
                        act instanceof Act.Call call && model.has(call.thing())
                                ? Optional.of(new Act.Put(call.thing(), model.positionOf(call.thing())))
                                : Optional.empty()));
                model.rehearse(act);
            }
            return pieces;
        }

        /** All of the pieces make the script again. */
        List<Act> rejoin(List<Piece> pieces) {
            Model model = new Model(setting);
            List<Act> joined = new ArrayList<>();
            for (Piece piece : pieces) {
                for (Act act : piece.shortcut()
                        .filter(model::allows)
                        .map(put -> List.of(put, piece.act()))
                        .orElse(List.of(piece.act()))) {
                    joined.add(act);
                    model.rehearse(act);
                }
            }
            return joined;
        }
    }

    /** An act, and a call that puts its thing straight where it was, for when the way there has been shrunk away. */
    record Piece(Act act, Optional<Act.Put> shortcut) {}

    @Override
    public void play(Stage stage) throws Exception {
        Script script = author.apply(new Random(stage.seed()));
        List<Act> acts = script.rejoin(stage.shrinkable(script.split()));
        Match match = Match.boot(stage, script.setting(), judged);
        match.performAlone(acts);
        match.finish();
    }
}
