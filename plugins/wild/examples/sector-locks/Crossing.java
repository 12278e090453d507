package wild;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Room;
import dev.arbitro.api.wild.Thing;

/** A step holds the locks of both its sectors, always taking the one further north-west first. */
class Crossing {
    static Room move(Thing thing, Area origin, Cell from, Area target, Cell to) {
        boolean inOrder = origin.sector.y() != target.sector.y()
                ? origin.sector.y() < target.sector.y()
                : origin.sector.x() < target.sector.x();
        Area first = inOrder ? origin : target;
        Area second = inOrder ? target : origin;
        first.lock.lock();
        second.lock.lock();
        try {
            origin.take(thing, from);
            return target.put(thing, to);
        } finally {
            second.lock.unlock();
            first.lock.unlock();
        }
    }
}
