package dev.arbitro.engine.memory;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.scheduler.Hash;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.site.AccessSite;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the engine knows about one object of the program. */
public final class Shadow {
    private static final Cell[] NO_CELLS = {};

    final Object target;
    final long id;

    /** By index for an array; in the order of first use for fields. */
    private @Nullable Cell[] cells = NO_CELLS;

    private int fields;
    private int identityHash;
    private @Nullable Resource monitor;
    private @Nullable Object container;

    Shadow(Object target, long id) {
        this.target = target;
        this.id = id;
    }

    public long id() {
        return id;
    }

    /** Stands in for the JVM's identity hash, which differs from run to run. */
    public int identityHash() {
        if (identityHash == 0) {
            identityHash = (int) Hash.of(id, 0) >>> 1 | 1;
        }
        return identityHash;
    }

    /** The model of the object's monitor, once it has been locked. */
    public @Nullable Resource monitor() {
        return monitor;
    }

    public void setMonitor(Resource model) {
        monitor = model;
    }

    /** The model of the JDK object that this is, or is a view of. */
    public @Nullable Object container() {
        return container;
    }

    public void setContainer(Object model) {
        container = model;
    }

    Cell field(AccessSite site, Heap heap) {
        for (int i = 0; i < fields; i++) {
            Cell cell = requireNonNull(cells[i]);
            if (cell.key == site.fact()) {
                return cell;
            }
        }
        if (fields == cells.length) {
            cells = Arrays.copyOf(cells, Math.max(4, 2 * fields));
        }
        Cell cell = heap.newCell(this, site.fact(), site);
        cells[fields++] = cell;
        return cell;
    }

    Cell element(int index, int length, Heap heap) {
        if (cells.length == 0) {
            cells = new Cell[length];
        }
        Cell cell = cells[index];
        if (cell == null) {
            cell = heap.newCell(this, index, null);
            cells[index] = cell;
        }
        return cell;
    }
}
