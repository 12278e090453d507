package dev.arbitro.engine.scheduler;

/** A fingerprint of all that threads share. It is a sum over the parts, so undoing a change restores it. */
public final class World {
    private long sum;
    private long epoch;
    private long scratch;
    private long changes;
    private long outside;

    World() {}

    /** Differs after any change that is not undone, also one {@link #changeOutside outside} the program. */
    public long fingerprint() {
        return sum + outside;
    }

    /** Covers the program's own state alone, so it repeats whenever that does. */
    public long inside() {
        return sum;
    }

    /** Identifies all that the JDK's own code has done to memory, which no hook can see. */
    public long epoch() {
        return epoch;
    }

    /** How many changes threads other than this one have made. */
    public long changesByOthers(Actor actor) {
        return changes - actor.habits().changes;
    }

    public void change(Actor actor, long difference) {
        if (difference != 0) {
            sum += difference;
            changes++;
            actor.habits().changes++;
            actor.habits().netChange += difference;
        }
    }

    /** Records a change that cannot be seen into. What caused it stands for what it did. */
    public void changeOpaquely(Actor actor) {
        long before = epoch;
        epoch = Hash.of(sum, actor.view().seen());
        change(actor, epoch - before);
        actor.view().see(epoch);
    }

    /** Records a change to state that the program can ask about, and that has a fingerprint of its own. */
    public void changeOutside(Actor actor) {
        outside++;
        changes++;
        actor.habits().changes++;
        actor.habits().netChange++;
    }

    /** Records a change to an object that is used once, as a stream is, and so is never a loop's progress. */
    public void changeScratch(Actor actor) {
        actor.view().see(sum);
        scratch += actor.view().seen();
    }

    long scratch() {
        return scratch;
    }
}
