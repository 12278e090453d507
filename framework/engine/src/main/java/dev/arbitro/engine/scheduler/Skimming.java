package dev.arbitro.engine.scheduler;

import dev.arbitro.engine.run.Usage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lets a long computation, in which no thread synchronises, run fast. An endless one has to be counted all the way to the
 * limit on work. Until its thread takes a step or releases something, an access that repeats the site and the object of an
 * earlier one can show no new race, so it is skipped. Only the fingerprint loses by that.
 */
public final class Skimming {
    private static final long WORK_OF_A_LONG_COMPUTATION = 250_000;
    private static final int MOST_ACCESSES = 8;

    private final Execution run;
    private final Usage usage;
    private final boolean allowed;
    private int[] sites = {};
    private @Nullable Object[] targets = {};
    private int known;
    /** A bit for each known access. */
    private int writes;

    private int skipped;

    /** An endless program is judged by the passes of its loops, and a stale read by the history of its writes. */
    Skimming(Execution run) {
        this.run = run;
        this.usage = run.usage();
        this.allowed = !run.horizon().isOn() && !run.setup().points().includesStaleReads();
    }

    public boolean isOn() {
        return usage.work() - usage.workAtLastAction() > WORK_OF_A_LONG_COMPUTATION && allowed;
    }

    public boolean skips(int site, Object target) {
        for (int index = 0; index < known; index++) {
            if (sites[index] == site && targets[index] == target) {
                skipped |= 1 << index;
                return true;
            }
        }
        return false;
    }

    /** Takes an access that has just been followed in full. */
    public void followed(int site, Object target, boolean write) {
        if (known == MOST_ACCESSES || run.threads().isUnobserved()) {
            return;
        }
        if (sites.length == 0) {
            sites = new int[MOST_ACCESSES];
            targets = new Object[MOST_ACCESSES];
            run.ruleOutProof("it computes for very long");
        }
        sites[known] = site;
        targets[known] = target;
        writes |= write ? 1 << known : 0;
        known++;
    }

    /** Puts the skipped writes into the fingerprint, and follows each access once more. */
    public void catchUp() {
        if (known > 0) {
            if ((skipped & writes) != 0) {
                run.fingerprint().changeOpaquely();
            }
            Arrays.fill(targets, null);
            known = 0;
            writes = 0;
            skipped = 0;
        }
    }
}
