package dev.arbitro.engine.model.container;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.model.Replaces;
import dev.arbitro.engine.scheduler.Patience;
import java.util.Collection;
import java.util.Comparator;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The blocking queues that store their elements. Each waits until the JDK's own non-blocking method can succeed. */
public final class BlockingQueues {
    private BlockingQueues() {}

    /** The two waits of a queue, given the queue's own view of its size and room. */
    record Waits<E>(Object queue, IntSupplier size, IntSupplier room) {
        E take(String method, Supplier<@Nullable E> poll) throws InterruptedException {
            return requireNonNull(poll(method, Patience.INTERRUPTIBLY, poll));
        }

        @Nullable
        E poll(String method, Patience patience, Supplier<@Nullable E> poll) throws InterruptedException {
            return Call.when(queue, method, () -> size.getAsInt() > 0, patience, poll);
        }

        boolean offer(String method, E element, Patience patience, Predicate<E> offer) throws InterruptedException {
            requireNonNull(element);
            return Call.when(queue, method, () -> room.getAsInt() > 0, patience, () -> offer.test(element)) != null;
        }
    }

    /** Models {@link ArrayBlockingQueue}. A fair one may serve its waiters in any order here. */
    @Replaces(ArrayBlockingQueue.class)
    public static class ArrayQueue<E> extends ArrayBlockingQueue<E> {
        private final Waits<E> waits = new Waits<>(this, super::size, super::remainingCapacity);

        public ArrayQueue(int capacity) {
            super(capacity);
        }

        public ArrayQueue(int capacity, boolean fair) {
            super(capacity, fair);
        }

        public ArrayQueue(int capacity, boolean fair, Collection<? extends E> elements) {
            super(capacity, fair, elements);
        }

        @Override
        public void put(E element) throws InterruptedException {
            waits.offer("put(...)", element, Patience.INTERRUPTIBLY, super::offer);
        }

        @Override
        public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
            return waits.offer("offer(...)", element, Patience.of(timeout, unit), super::offer);
        }

        @Override
        public E take() throws InterruptedException {
            return waits.take("take()", super::poll);
        }

        @Override
        public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
            return waits.poll("poll(...)", Patience.of(timeout, unit), super::poll);
        }
    }

    /** Models {@link LinkedBlockingQueue}. */
    @Replaces(LinkedBlockingQueue.class)
    public static class LinkedQueue<E> extends LinkedBlockingQueue<E> {
        private final Waits<E> waits = new Waits<>(this, super::size, super::remainingCapacity);

        public LinkedQueue() {}

        public LinkedQueue(int capacity) {
            super(capacity);
        }

        public LinkedQueue(Collection<? extends E> elements) {
            super(elements);
        }

        @Override
        public void put(E element) throws InterruptedException {
            waits.offer("put(...)", element, Patience.INTERRUPTIBLY, super::offer);
        }

        @Override
        public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
            return waits.offer("offer(...)", element, Patience.of(timeout, unit), super::offer);
        }

        @Override
        public E take() throws InterruptedException {
            return waits.take("take()", super::poll);
        }

        @Override
        public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
            return waits.poll("poll(...)", Patience.of(timeout, unit), super::poll);
        }
    }

    /** Models {@link PriorityBlockingQueue}, which is never full. */
    @Replaces(PriorityBlockingQueue.class)
    public static class OrderedQueue<E> extends PriorityBlockingQueue<E> {
        private final Waits<E> waits = new Waits<>(this, super::size, super::remainingCapacity);

        public OrderedQueue() {}

        public OrderedQueue(int capacity) {
            super(capacity);
        }

        public OrderedQueue(int capacity, Comparator<? super E> order) {
            super(capacity, order);
        }

        public OrderedQueue(Collection<? extends E> elements) {
            super(elements);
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
        public E take() throws InterruptedException {
            return waits.take("take()", super::poll);
        }

        @Override
        public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
            return waits.poll("poll(...)", Patience.of(timeout, unit), super::poll);
        }
    }

    /** Models {@link LinkedBlockingDeque}. Its queue methods call the ones below. */
    @Replaces(LinkedBlockingDeque.class)
    public static class LinkedDeque<E> extends LinkedBlockingDeque<E> {
        private final Waits<E> waits = new Waits<>(this, super::size, super::remainingCapacity);

        public LinkedDeque() {}

        public LinkedDeque(int capacity) {
            super(capacity);
        }

        public LinkedDeque(Collection<? extends E> elements) {
            super(elements);
        }

        @Override
        public void putFirst(E element) throws InterruptedException {
            waits.offer("putFirst(...)", element, Patience.INTERRUPTIBLY, super::offerFirst);
        }

        @Override
        public void putLast(E element) throws InterruptedException {
            waits.offer("putLast(...)", element, Patience.INTERRUPTIBLY, super::offerLast);
        }

        @Override
        public boolean offerFirst(E element, long timeout, TimeUnit unit) throws InterruptedException {
            return waits.offer("offerFirst(...)", element, Patience.of(timeout, unit), super::offerFirst);
        }

        @Override
        public boolean offerLast(E element, long timeout, TimeUnit unit) throws InterruptedException {
            return waits.offer("offerLast(...)", element, Patience.of(timeout, unit), super::offerLast);
        }

        @Override
        public E takeFirst() throws InterruptedException {
            return waits.take("takeFirst()", super::pollFirst);
        }

        @Override
        public E takeLast() throws InterruptedException {
            return waits.take("takeLast()", super::pollLast);
        }

        @Override
        public @Nullable E pollFirst(long timeout, TimeUnit unit) throws InterruptedException {
            return waits.poll("pollFirst(...)", Patience.of(timeout, unit), super::pollFirst);
        }

        @Override
        public @Nullable E pollLast(long timeout, TimeUnit unit) throws InterruptedException {
            return waits.poll("pollLast(...)", Patience.of(timeout, unit), super::pollLast);
        }
    }
}
