package buffer;

import static dev.arbitro.testkit.Concurrency.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.arbitro.testkit.Actor;
import dev.arbitro.testkit.Explore;
import dev.arbitro.testkit.Linearizability;
import java.util.ArrayDeque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Explore(schedules = 2_000)
class BoundedBufferTest {
    private final BoundedBuffer<Integer> buffer = new BoundedBuffer<>(1);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void behavesLikeAQueue(int capacity) throws Exception {
        Linearizability.of(() -> new BoundedBuffer<Integer>(capacity), ArrayDeque<Integer>::new)
                .voidOperation("put", List.of(1, 2, 3), BoundedBuffer::put, ArrayDeque::add)
                .blocksWhile(items -> items.size() == capacity)
                .operation("take", BoundedBuffer::take, ArrayDeque::remove)
                .blocksWhile(ArrayDeque::isEmpty)
                .operation("size", BoundedBuffer::size, ArrayDeque::size)
                .check();
    }

    @Test
    void leavesNobodyWaiting() {
        together(buffer::take, buffer::take, () -> buffer.put(1), () -> buffer.put(2));
        assertEquals(0, buffer.size());
    }

    @Test
    void anInterruptedTakeChangesNothing() throws InterruptedException {
        Actor quitter = start("quitter", () -> assertThrows(InterruptedException.class, buffer::take)).assertBlocked();
        Actor consumer = start("consumer", () -> assertEquals(1, buffer.take())).assertBlocked();
        quitter.interrupt().assertNotBlocked();
        buffer.put(1);
        consumer.assertNotBlocked();
        assertEquals(0, buffer.size());
    }

    @Test
    void anInterruptedPutChangesNothing() throws InterruptedException {
        buffer.put(1);
        Actor quitter = start("quitter", () -> assertThrows(InterruptedException.class, () -> buffer.put(2)));
        Actor producer = start("producer", () -> buffer.put(3)).assertBlocked();
        quitter.assertBlocked().interrupt().assertNotBlocked();
        assertEquals(1, buffer.take());
        producer.assertNotBlocked();
        assertEquals(3, buffer.take());
    }
}
