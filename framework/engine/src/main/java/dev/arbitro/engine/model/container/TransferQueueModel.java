package dev.arbitro.engine.model.container;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.model.Replaces;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Patience;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.Wake;
import java.util.Collection;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Models {@link LinkedTransferQueue}. An element goes straight to a waiting consumer, or else is stored. */
@Replaces(LinkedTransferQueue.class)
public class TransferQueueModel<E> extends LinkedTransferQueue<E> {
    private final Execution run = Execution.current();
    private final Rendezvous<E> consumers = new Rendezvous<>(true);

    /** How many elements were ever stored. With the size, it tells whether a given one has left. */
    private long stored;

    public TransferQueueModel() {}

    public TransferQueueModel(Collection<? extends E> elements) {
        elements.forEach(this::offer);
    }

    @Override
    public boolean offer(E element) {
        if (!handOver(element)) {
            super.offer(element);
            stored++;
        }
        return true;
    }

    @Override
    public boolean add(E element) {
        return offer(element);
    }

    @Override
    public void put(E element) {
        Call.through(this, "put(...)", () -> offer(element));
    }

    @Override
    public boolean offer(E element, long timeout, TimeUnit unit) {
        return Call.through(this, "offer(...)", () -> offer(element));
    }

    @Override
    public boolean tryTransfer(E element) {
        return run.outcome(Call.through(this, "tryTransfer(...)", () -> handOver(element)));
    }

    @Override
    public void transfer(E element) throws InterruptedException {
        transferWith(element, Patience.INTERRUPTIBLY);
    }

    @Override
    public boolean tryTransfer(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return transferWith(element, Patience.of(timeout, unit));
    }

    @Override
    public E take() throws InterruptedException {
        return requireNonNull(receive("take()", Patience.INTERRUPTIBLY));
    }

    @Override
    public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return receive("poll(...)", Patience.of(timeout, unit));
    }

    @Override
    public boolean hasWaitingConsumer() {
        return getWaitingConsumerCount() > 0;
    }

    @Override
    public int getWaitingConsumerCount() {
        return consumers.size();
    }

    private boolean handOver(E element) {
        requireNonNull(element);
        Rendezvous.Party<E> consumer = consumers.meet();
        if (consumer != null) {
            consumer.item = element;
            run.world().changeOpaquely(run.me());
        }
        return consumer != null;
    }

    private boolean transferWith(E element, Patience patience) throws InterruptedException {
        long before = Call.through(this, "transfer(...)", () -> {
            long count = stored;
            offer(element);
            return count;
        });
        if (stored == before) {
            return true;
        }
        BooleanSupplier taken = () -> stored - super.size() > before;
        Wake wake = run.await(Operation.write(resource(), "{}.transfer(...)")
                .when(taken)
                .with(patience)
                .waiting());
        if (taken.getAsBoolean()) {
            return true;
        }
        super.remove(element);
        run.world().changeOpaquely(run.me());
        return wake.succeeded();
    }

    private @Nullable E receive(String method, Patience patience) throws InterruptedException {
        Rendezvous.Party<E> me = new Rendezvous.Party<>(Call.through(this, method, super::poll));
        if (me.item == null) {
            // The consumer's wait shows in the world for as long as it lasts.
            long shown = run.me().key() * (consumers.size() + 1);
            run.world().change(run.me(), shown);
            try {
                consumers.await(me, resource(), "{}." + method, patience);
            } finally {
                run.world().change(run.me(), -shown);
                run.me().view().see(run.world().epoch());
            }
        }
        return me.item;
    }

    private Resource resource() {
        return requireNonNull(Container.of(this)).resource();
    }
}
