package dev.arbitro.assignment.wild.land;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.api.wild.World;
import dev.arbitro.api.wild.Zone;
import java.util.List;
import java.util.Map;

/** The part of a world that needs no reading. */
public abstract class OutlinedWorld implements World {
    private final Outline outline;

    protected OutlinedWorld(Outline outline) {
        this.outline = outline;
    }

    @Override
    public final int height() {
        return outline.height();
    }

    @Override
    public final int width() {
        return outline.width();
    }

    @Override
    public final List<Zone> zones() {
        return outline.zones();
    }

    @Override
    public final Map<Thing, Cell> buildings() {
        return outline.buildings();
    }

    protected final void requireInside(Sector sector) {
        if (!contains(sector.corner())) {
            throw new IllegalArgumentException(
                    "the sector at " + sector.corner() + " is outside this world of " + height() + " by " + width());
        }
    }
}
