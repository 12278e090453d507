package dev.arbitro.grader.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.host.result.Trace;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WaitGraphTest {
    @Property(tries = 200, seed = "3")
    void noLineCrossesALabel(
            @ForAll @Size(min = 1, max = 16) List<@IntRange(max = 5) Integer> locks, @ForAll boolean held) {
        WaitGraph graph = WaitGraph.of(IntStream.range(0, locks.size())
                .mapToObj(thread -> waitOf(thread, locks.get(thread), held))
                .toList());

        for (Caption caption : graph.captions()) {
            assertThat(graph.edges()).noneMatch(edge -> caption.box().intersectsLine(edge.line()));
            assertThat(graph.nodes()).noneMatch(node -> caption.box().intersects(node.box()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5})
    void eachEdgeOfASmallDeadlockHasItsLabel(int threads) {
        WaitGraph ring = WaitGraph.of(IntStream.range(0, threads)
                .mapToObj(thread -> waitOf(thread, (thread + 1) % threads, true))
                .toList());
        WaitGraph queue = WaitGraph.of(IntStream.range(0, threads)
                .mapToObj(thread -> waitOf(thread, 0, false))
                .toList());

        assertThat(ring.captions())
                .hasSize(2 * threads)
                .allMatch(caption -> caption.edge().inCycle());
        assertThat(queue.captions())
                .hasSize(threads)
                .noneMatch(caption -> caption.edge().inCycle());
    }

    /** A lock that is held is held by the thread of its number. */
    private static Trace.Wait waitOf(int thread, int lock, boolean held) {
        return new Trace.Wait(
                "robot " + thread,
                null,
                null,
                "lock()",
                "locks[" + lock + "]",
                held ? List.of("robot " + lock) : List.of());
    }
}
