package dev.arbitro.engine.memory;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Hash;
import dev.arbitro.engine.scheduler.Names;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Problem;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.site.AccessSite;
import org.jspecify.annotations.Nullable;

/** One memory location, with the accesses that a later one could race with. */
public final class Cell implements Names.Derived {
    /** An access, at a moment of its thread. Reads by different threads are chained. */
    private static final class Access {
        final Actor actor;
        int time;
        AccessSite site;

        @Nullable
        Access next;

        Access(Actor actor, AccessSite site, @Nullable Access next) {
            this.actor = actor;
            this.site = site;
            this.next = next;
            time = actor.clock().timeOf(actor.id());
        }

        boolean racesWith(Actor other) {
            return time > other.clock().timeOf(actor.id());
        }

        void repeatAt(AccessSite newSite) {
            time = actor.clock().timeOf(actor.id());
            site = newSite;
        }
    }

    static final int WHOLE_OBJECT = -1;

    final int key;
    final long id;
    long content;
    long written;

    private final Object target;
    /** Some access to the field that this is, if it is one. */
    private final @Nullable AccessSite field;

    private @Nullable Access write;
    private @Nullable Access reads;
    private @Nullable Resource resource;
    private boolean reported;

    Cell(Shadow owner, int key, @Nullable AccessSite field) {
        this.key = key;
        this.id = Hash.of(owner.id, key) | 1;
        this.target = owner.target;
        this.field = field;
    }

    @Override
    public String name(Names names) {
        if (field != null) {
            return field.name();
        }
        return key == WHOLE_OBJECT ? names.of(target) : names.of(target) + "[" + key + "]";
    }

    /** Stands for the location in operations. Its state is in the world's fingerprint already. */
    public Resource resource() {
        if (resource == null) {
            resource = new Resource(this, id) {
                @Override
                protected long state() {
                    return 0;
                }

                @Override
                public String status() {
                    if (field != null) {
                        // A copy's fields were written without a hook.
                        return target instanceof Cloneable ? "" : Values.ofField(field.type(), written);
                    }
                    return key == WHOLE_OBJECT ? Values.ofObject(target) : Values.ofElement(target, key);
                }
            };
        }
        return resource;
    }

    public long content() {
        return content;
    }

    /** Replaces the fingerprint of the value. */
    public void store(Execution run, long newContent) {
        run.world().change(run.me(), (newContent - content) * id);
        content = newContent;
    }

    /** Uses the location without synchronisation. That is a step only if the site is known to race. */
    public void access(Execution run, AccessSite site, String action) {
        if (run.setup().knowledge().has(site.fact()) && run.me().habits().mayStepAtRace(run)) {
            Operation step = site.write() ? Operation.write(resource(), action) : Operation.read(resource(), action);
            run.await(step.unsynchronised().as(Operation.Role.RACY));
        }
        if (run.threads().areClocked()) {
            run.me().view().accessed(site.write() ? id : ~id);
            check(run, site);
        }
    }

    private void check(Execution run, AccessSite site) {
        Actor me = run.me();
        if (write != null && write.racesWith(me)) {
            race(run, write, site);
        }
        Access mine = null;
        for (Access read = reads; read != null; read = read.next) {
            if (read.actor == me) {
                mine = read;
            } else if (site.write() && read.racesWith(me)) {
                race(run, read, site);
            }
        }
        if (site.write()) {
            reads = null;
            mine = write != null && write.actor == me ? write : new Access(me, site, null);
            write = mine;
        } else if (mine == null) {
            mine = new Access(me, site, reads);
            reads = mine;
        }
        mine.repeatAt(site);
    }

    private void race(Execution run, Access earlier, AccessSite site) {
        if (run.ledger().isClosed()) {
            return;
        }
        run.ledger().learn(earlier.site.fact());
        run.ledger().learn(site.fact());
        if (reported) {
            return;
        }
        reported = true;
        String accesses = describe(earlier.actor, earlier.site) + " and " + describe(run.me(), site);
        String subject = field != null
                ? site.holder() + "." + field.name()
                : (site.write() ? site : earlier.site).place().toString();
        run.report(new Problem(
                Problem.Kind.RACE,
                false,
                subject,
                names -> "Data race on " + name(names) + ": " + accesses + ", and nothing orders the two.",
                "Make both accesses under the same lock, or use a volatile or atomic variable."));
    }

    private static String describe(Actor actor, AccessSite site) {
        return actor.name() + (site.write() ? " writes" : " reads") + " it at " + site.place();
    }
}
