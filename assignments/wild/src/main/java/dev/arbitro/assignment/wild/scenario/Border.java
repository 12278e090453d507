package dev.arbitro.assignment.wild.scenario;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Style;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.assignment.wild.model.Act;
import dev.arbitro.assignment.wild.model.Setting;
import dev.arbitro.assignment.wild.script.ViewScripts;

/** What meetings are made of: the border between the sectors 0-0 and 0-20, who is there, and their calls. */
final class Border {
    static final Setting TWO_SECTORS = Setting.meadow(20, 40);
    static final Cell WEST_SIDE = new Cell(5, 19);
    static final Cell EAST_SIDE = new Cell(5, 20);
    static final Cell FAR_EAST = new Cell(15, 30);
    static final Thing ONE = new Thing(Thing.Kind.PLAYER, 1);
    static final Thing TWO = new Thing(Thing.Kind.PLAYER, 2);
    static final Thing THREE = new Thing(Thing.Kind.PLAYER, 3);
    static final Thing FOUR = new Thing(Thing.Kind.PLAYER, 4);
    static final Thing CHEST = new Thing(Thing.Kind.OBJECT, 5);
    private static final Style COMPACT = new Style(true, true, true);

    private Border() {}

    static Act put(Thing thing, Cell cell) {
        return new Act.Put(thing, cell);
    }

    static Act move(Thing thing, Direction direction) {
        return new Act.Move(thing, direction);
    }

    static Act remove(Thing thing) {
        return new Act.Remove(thing);
    }

    static Act look(Thing player) {
        return new Act.Look(player, ViewScripts.NOON, COMPACT);
    }
}
