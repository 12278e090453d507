import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.concurrent.Phaser;

/** A phaser that ends with its last party, or of its own accord after two phases. */
final class PhaserCalls extends Specimen {
    PhaserCalls(int variant) {
        Phaser phaser = variant < 3
                ? new Phaser(variant)
                : new Phaser(variant - 3) {
                    @Override
                    protected boolean onAdvance(int phase, int parties) {
                        return phase == 1;
                    }
                };
        query("new", n -> new Phaser(n).getRegisteredParties());
        query("register", n -> phaser.register());
        query("bulkRegister", n -> phaser.bulkRegister(n == 3 ? 1 << 16 : n));
        query("arrive", n -> phaser.arrive());
        query("arriveAndDeregister", n -> phaser.arriveAndDeregister());
        query("arriveAndAwaitAdvance", n -> phaser.getUnarrivedParties() > 1 ? "" : phaser.arriveAndAwaitAdvance());
        query("awaitAdvance", n -> phaser.getPhase() == n ? "" : phaser.awaitAdvance(n));
        blockingQuery("awaitAdvanceInterruptibly", n -> phaser.awaitAdvanceInterruptibly(n));
        query("timed awaitAdvanceInterruptibly", n -> phaser.awaitAdvanceInterruptibly(n, 0, SECONDS));
        action("forceTermination", n -> {
            if (n == 3) {
                phaser.forceTermination();
            }
        });
        query("parties", n -> List.of(phaser.getRegisteredParties(), phaser.getArrivedParties()));
        query("state", n -> List.of(phaser.isTerminated(), phaser.getRoot() == phaser, stateIn(phaser)));
    }
}
