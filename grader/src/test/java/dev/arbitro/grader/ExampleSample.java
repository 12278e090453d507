package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.grader.grading.Expectation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Every third example of an assignment. The others are a sweep's. */
record ExampleSample(List<String> names) {
    static ExampleSample in(Path examples) throws IOException {
        List<Expectation> all = Expectation.read(examples.resolve("expected.tsv"));
        return new ExampleSample(IntStream.iterate(0, row -> row < all.size(), row -> row + 3)
                .mapToObj(row -> all.get(row).example())
                .toList());
    }

    String option() {
        return "--only=" + String.join(",", names);
    }

    void assertVerdictsIn(Grader.Run check) {
        assertThat(check.out()).contains(names.size() + " of " + names.size() + " examples get their verdict.");
        assertThat(check.exit()).as(check.out()).isZero();
    }
}
