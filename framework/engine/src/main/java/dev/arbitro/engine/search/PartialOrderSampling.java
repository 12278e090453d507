package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Actors;
import dev.arbitro.engine.scheduler.Operation.Role;
import dev.arbitro.engine.scheduler.Resource;

/**
 * Partial-order sampling (Yuan et al., CAV 2018): each operation has its own priority, drawn again when an operation
 * that conflicts with it runs. That spreads samples over orders that differ, not over equivalent interleavings.
 */
final class PartialOrderSampling extends Priorities {
    private final boolean postponesRaces;

    /** Holding back the accesses that are known to race gathers several threads at them, which is when they overlap. */
    PartialOrderSampling(Dice dice, boolean postponesRaces) {
        super(dice);
        this.postponesRaces = postponesRaces;
    }

    @Override
    void runs(Actor actor) {
        setPriority(actor, dice.fraction());
        Resource resource = actor.next().resource();
        if (resource != null) {
            Actors rivals = resource.announced();
            for (int i = 0; i < rivals.size(); i++) {
                if (rivals.get(i).next().conflictsWith(actor.next())) {
                    setPriority(rivals.get(i), dice.fraction());
                }
            }
        }
    }

    @Override
    double rank(Actor actor) {
        return postponesRaces && actor.next().role() == Role.RACY ? super.rank(actor) / 64 : super.rank(actor);
    }
}
