package wild;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Room;
import dev.arbitro.api.wild.Thing;

/** A step holds the locks of both its sectors. */
class Crossing {
    static Room move(Thing thing, Area origin, Cell from, Area target, Cell to) {
        origin.lock.lock();
        target.lock.lock();
        try {
            origin.take(thing, from);
            return target.put(thing, to);
        } finally {
            target.lock.unlock();
            origin.lock.unlock();
        }
    }
}
