package prefixsum;

import static dev.arbitro.testkit.Concurrency.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.arbitro.testkit.Explore;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Explore(schedules = 100)
class PrefixSumTest {
    @ParameterizedTest
    @CsvSource({"0, 1", "1, 1", "3, 8", "4, 1", "8, 2", "11, 3"})
    void sumsAnyLength(int length, int cutoff) {
        assertSums(length, cutoff);
    }

    @Test
    void servesTwoCallersAtOnce() {
        together(() -> assertSums(4, 2), () -> assertSums(5, 2));
    }

    @Test
    @Explore(schedules = 5)
    void keepsFourProcessorsBusy() throws Exception {
        long[] numbers = LongStream.range(0, 1_024).toArray();
        long[] expected = runningTotals(numbers);

        measure(() -> assertArrayEquals(expected, PrefixSum.of(numbers, 32))).assertAtLeast(4);
    }

    private static void assertSums(int length, int cutoff) {
        long[] numbers = LongStream.rangeClosed(1, length).map(n -> (n % 3 == 0 ? -n : n) * 3_000_000_001L).toArray();
        long[] original = numbers.clone();

        long[] sums = PrefixSum.of(numbers, cutoff);

        assertArrayEquals(runningTotals(original), sums, "the sums");
        assertArrayEquals(original, numbers, "the input must stay as it was");
        assertTrue(length == 0 || sums != numbers, "the result must be a new array");
    }

    private static long[] runningTotals(long[] numbers) {
        long[] totals = numbers.clone();
        for (int index = 1; index < totals.length; index++) {
            totals[index] += totals[index - 1];
        }
        return totals;
    }
}
