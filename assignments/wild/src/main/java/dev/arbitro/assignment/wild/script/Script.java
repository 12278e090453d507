package dev.arbitro.assignment.wild.script;

import dev.arbitro.assignment.wild.model.Act;
import dev.arbitro.assignment.wild.model.Model;
import dev.arbitro.assignment.wild.model.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A world, and what one thread does in it. It can be cut into pieces, of which any selection is a script again. */
public record Script(Setting setting, List<Act> acts) {
    /** An act, and a call that puts its thing straight where it was, for when the way there has been shrunk away. */
    public record Piece(Act act, Optional<Act.Put> shortcut) {}

    public List<Piece> split() {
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
    public List<Act> rejoin(List<Piece> pieces) {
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
