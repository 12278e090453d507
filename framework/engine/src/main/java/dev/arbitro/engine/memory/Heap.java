package dev.arbitro.engine.memory;

import dev.arbitro.engine.fingerprint.Hash;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.RunLocal;
import dev.arbitro.engine.scheduler.Threads;
import dev.arbitro.engine.scheduler.Use;
import dev.arbitro.engine.site.AccessSite;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shadows of one run. */
public final class Heap {
    /** Past this many shadows and cells, plain accesses are no longer followed, and memory stays bounded. */
    private static final int CAPACITY = 300_000;

    private static final String TOO_MUCH = "it uses more memory than the engine follows";
    private static final int LONGEST_HASHED_STRING = 64;
    private static final RunLocal<Heap> CURRENT = new RunLocal<>(Heap::new);

    private final Execution run;
    private final Threads threads;
    private final boolean staleReads;
    private final IdentityHashMap<Object, Shadow> shadows = new IdentityHashMap<>();
    private final List<Resource> volatiles = new ArrayList<>();
    private @Nullable Shadow latest;
    private @Nullable Resource indirect;
    private boolean exhausted;
    private int used;
    private int oldestWritten;
    private long unfollowedReferences;

    private Heap(Execution run) {
        this.run = run;
        this.threads = run.threads();
        this.staleReads = run.setup().points().includesStaleReads();
    }

    public static Heap current() {
        return CURRENT.get();
    }

    public Shadow shadow(Object target) {
        Shadow shadow = latest;
        if (shadow == null || shadow.target != target) {
            shadow = shadows.get(target);
            if (shadow == null) {
                long value = valueOfImmutable(target);
                shadow = new Shadow(
                        target, value != 0 ? value : run.fingerprint().newIdentity(), used);
                shadows.put(target, shadow);
                used++;
            }
            latest = shadow;
        }
        return shadow;
    }

    public boolean knows(Object target) {
        return shadows.containsKey(target);
    }

    /** Whether the run has outgrown what the engine follows. A caller that is told so leaves something out. */
    public boolean isExhausted() {
        if (!exhausted && isFull()) {
            exhausted = true;
            run.ruleOutProof(TOO_MUCH);
        }
        return exhausted;
    }

    /** A fingerprint of a reference. Once the heap is exhausted, each is taken to be a new one. */
    public long valueOf(@Nullable Object reference) {
        if (reference == null) {
            return 0;
        }
        long value = valueOfImmutable(reference);
        if (value != 0) {
            return value;
        }
        return isExhausted() ? ++unfollowedReferences : shadow(reference).id;
    }

    /** The location that stands for all of a JDK object's insides. */
    public Location wholeOf(Object target) {
        return newLocation(shadow(target), Location.WHOLE_OBJECT, null);
    }

    /** Begins to watch for writes to the objects that the run has used so far. Returns a mark for {@link #wroteSince}. */
    public int mark() {
        oldestWritten = used;
        return used;
    }

    /** Whether an object that is older than the mark has been written since. */
    public boolean wroteSince(int mark) {
        return oldestWritten < mark;
    }

    /** Reads or writes a field. The value counts only for a write. */
    public void field(Object target, AccessSite site, long value) {
        if (site.mode() != AccessSite.Mode.VOLATILE && isFull()) {
            accessUnseen(site);
            return;
        }
        Location location = shadow(target).field(site, this);
        switch (site.mode()) {
            case VOLATILE -> accessVolatile(location, site);
            case PLAIN, SLOT -> location.access(run, site, actionOf(site));
            case FINAL -> {}
        }
        tellOf(location, site);
        if (staleReads && site.mode() == AccessSite.Mode.PLAIN) {
            StaleReads.onField(location, target, site);
        }
        transfer(location, site, value);
        location.written = site.write() ? value : location.written;
    }

    /** Reads or writes an element. An index out of bounds is left for the JVM to refuse. */
    public void element(Object array, int index, AccessSite site, long value) {
        int length = Array.getLength(array);
        if (index < 0 || index >= length) {
            return;
        }
        if (length > CAPACITY || isFull()) {
            accessUnseen(site);
            return;
        }
        Location location = shadow(array).element(index, length, this);
        location.access(run, site, actionOf(site));
        tellOf(location, site);
        if (staleReads) {
            StaleReads.onElement(location, array, index, site);
        }
        transfer(location, site, value);
    }

    /** Checks elements that the JDK's code is about to use. The caller accounts for the values. */
    public void elements(Object array, int from, int to, AccessSite site) {
        int length = Array.getLength(array);
        for (int index = Math.max(from, 0); index < Math.min(to, length); index++) {
            if (length > CAPACITY || isFull()) {
                accessUnseen(site);
                return;
            }
            Location location = shadow(array).element(index, length, this);
            location.access(run, site, actionOf(site));
            if (staleReads && site.write()) {
                StaleReads.forget(location);
            }
        }
    }

    /** A step through a field updater or a {@code VarHandle}, which could be on any volatile field. */
    public void accessIndirectly(String action) {
        if (indirect == null) {
            indirect = wholeOf(this).resource();
        }
        run.await(Operation.write(indirect, action).global());
        volatiles.forEach(Resource::acquireEdge);
    }

    void written(int age) {
        oldestWritten = Math.min(oldestWritten, age);
    }

    Location newLocation(Shadow owner, int key, @Nullable AccessSite field) {
        used++;
        return new Location(this, owner, key, field);
    }

    /** Without clocks, following plain accesses would find no races. */
    private boolean isFull() {
        return used > CAPACITY || !threads.areClocked();
    }

    private void accessUnseen(AccessSite site) {
        StaleReads.doubt();
        run.ruleOutProof(TOO_MUCH);
        if (run.setup().points().isRacy(site.key())) {
            run.await(Operation.local("uses shared memory").global());
        }
        if (site.write()) {
            run.fingerprint().changeOpaquely();
        }
    }

    private void accessVolatile(Location location, AccessSite site) {
        if (site.write()) {
            run.write(location.resource(), actionOf(site));
            if (location.content == 0) {
                volatiles.add(location.resource());
            }
        } else {
            run.read(location.resource(), actionOf(site));
        }
        if (indirect != null) {
            indirect.acquireEdge();
        }
    }

    /** The epoch is mixed in because the JDK's code may have written the location without a hook seeing it. */
    private void transfer(Location location, AccessSite site, long value) {
        long epoch = run.fingerprint().epoch();
        if (site.write()) {
            location.store(run, Hash.of(value, epoch));
        } else {
            run.fingerprint().see(location.content + epoch);
        }
    }

    private void tellOf(Location location, AccessSite site) {
        if (run.tracing().isDiagnosed() && site.mode() != AccessSite.Mode.FINAL) {
            run.tracing()
                    .tell(observer ->
                            observer.used(location.resource(), site.write() ? Use.WRITES : Use.FETCHES, null));
        }
    }

    private static String actionOf(AccessSite site) {
        return site.write() ? "writes {}" : "reads {}";
    }

    /** Zero for an object that has only an identity. */
    private static long valueOfImmutable(Object object) {
        if (object instanceof Integer number) {
            return Hash.of(1, number);
        }
        if (object instanceof Boolean flag) {
            return Hash.of(2, flag ? 1 : 0);
        }
        if (object instanceof Long number) {
            return Hash.of(3, number);
        }
        return object instanceof String text && text.length() <= LONGEST_HASHED_STRING ? Hash.of(4, Hash.of(text)) : 0;
    }
}
