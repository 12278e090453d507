package dev.arbitro.engine.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.engine.Compiled;
import dev.arbitro.engine.run.SchedulingPoints;
import dev.arbitro.engine.search.exhaustive.DepthFirst;
import dev.arbitro.engine.search.exhaustive.PartialOrder;
import dev.arbitro.engine.search.exhaustive.StateCache;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both reduced searches reach exactly what plain enumeration reaches. */
class ReductionTest {
    @ParameterizedTest
    @EnumSource
    void reducedSearchesReachTheOutcomesOfPlainEnumeration(Family family) {
        LongStream seeds = LongStream.iterate(family.ordinal(), seed -> seed + Family.values().length);

        assertThat(seeds.limit(20).filter(seed -> agreeOn(seed, 1_500)).limit(2))
                .hasSize(2);
    }

    /** Returns false for a program that is too large to enumerate. */
    static boolean agreeOn(long seed, int mostRuns) {
        GeneratedProgram source = new GeneratedProgram(seed);
        ClassLoader program = Compiled.members(source.members()).program().scheduled();
        SchedulingPoints known = SchedulingPoints.NONE;
        while (true) {
            Optional<Reach> enumerated = Reach.of(new DepthFirst(), program, known, mostRuns);
            if (enumerated.isEmpty()) {
                return false;
            }
            Reach plain = enumerated.get();
            for (DepthFirst search : List.of(new PartialOrder(), new StateCache())) {
                Reach reduced = Reach.of(search, program, known, mostRuns).orElseThrow();
                String subject = search.getClass().getSimpleName() + " on seed " + seed + ":\n" + source;
                assertThat(reduced.races()).as(subject).isEqualTo(plain.races());
                if (!plain.races()) {
                    assertThat(reduced.outcomes()).as(subject).isNotEmpty().isEqualTo(plain.outcomes());
                }
            }
            if (!plain.races()) {
                return true;
            }
            known = plain.points();
        }
    }

    /** The same for more and larger programs than a build has time for. Arguments: the first seed and the last. */
    public static void main(String[] arguments) {
        int compared = 0;
        int disagreements = 0;
        for (long seed = Long.parseLong(arguments[0]); seed <= Long.parseLong(arguments[1]); seed++) {
            try {
                compared += agreeOn(seed, 10_000) ? 1 : 0;
            } catch (AssertionError disagreement) {
                disagreements++;
                System.out.println(disagreement.getMessage());
            }
            if (seed % 100 == 0) {
                System.out.println(compared + " programs agree up to seed " + seed);
            }
        }
        System.exit(Math.min(disagreements, 1));
    }
}
