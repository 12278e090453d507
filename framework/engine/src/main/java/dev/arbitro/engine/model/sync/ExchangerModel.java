package dev.arbitro.engine.model.sync;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.model.Identity;
import dev.arbitro.engine.model.Replaces;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Patience;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.Wake;
import java.util.concurrent.Exchanger;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Models {@link Exchanger}. */
@Replaces(Exchanger.class)
public class ExchangerModel<V> extends Exchanger<V> {
    private static final String EXCHANGE = "{}.exchange(...)";

    private final class Offer {
        final Gathering gathering = new Gathering();
        V item;

        Offer(V item) {
            this.item = item;
        }
    }

    private final Execution run = Execution.current();
    private final Resource slot = new Resource(this);
    private @Nullable Offer waiting;

    @Override
    public V exchange(V item) throws InterruptedException {
        return requireNonNull(trade(item, Patience.INTERRUPTIBLY)).item;
    }

    @Override
    public V exchange(V item, long timeout, TimeUnit unit) throws InterruptedException, TimeoutException {
        Offer received = trade(item, Patience.of(timeout, unit));
        if (received == null) {
            throw new TimeoutException();
        }
        return received.item;
    }

    @Override
    public int hashCode() {
        return Identity.of(this);
    }

    /** Returns null after a timeout. */
    private @Nullable Offer trade(V item, Patience patience) throws InterruptedException {
        run.await(Operation.write(slot, EXCHANGE).with(Patience.INTERRUPTIBLY)).succeeded();
        Offer mine = new Offer(item);
        Offer partner = waiting;
        if (partner != null) {
            waiting = null;
            mine.item = partner.item;
            partner.item = item;
            partner.gathering.end();
            return mine;
        }
        waiting = mine;
        Wake wake = mine.gathering.await(slot, EXCHANGE, patience);
        if (wake != Wake.READY) {
            waiting = null;
        }
        return wake.succeeded() ? mine : null;
    }
}
