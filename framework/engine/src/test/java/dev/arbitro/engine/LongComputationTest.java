package dev.arbitro.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.run.Limits;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.search.Budget;
import dev.arbitro.engine.trace.Explanation;
import org.junit.jupiter.api.Test;

/** A computation that is long enough to be skimmed hides nothing, and an endless one is explained by its start. */
class LongComputationTest {
    private static final Limits LIMITS = new Limits(200_000, 2_000_000, 10);
    private static final Budget FEW = new Budget(6, Long.MAX_VALUE, Budget.Aim.SAMPLES, 0);

    @Test
    void aRaceAfterItIsFound() {
        Subject subject = twoThreads("""
                static int total;
                int own;
                void work() { while (own < 400_000) own++; total += own; }""");

        assertThat(Exploration.of(subject, FEW, 0).found())
                .map(found -> found.explanation().problem().subject())
                .containsExactly("Main.total");
    }

    @Test
    void anAccessThatItRepeatsIsFollowedAgainOnceTheLockIsLeft() {
        Subject subject = twoThreads("""
                static int shared;
                static void bump() { shared++; }
                void work() {
                    synchronized (Main.class) { for (int pass = 0; pass < 200_000; pass++) bump(); }
                    bump();
                }""");

        assertThat(Exploration.of(subject, FEW, 0).found())
                .map(found -> found.explanation().problem().subject())
                .containsExactly("Main.shared");
    }

    @Test
    void oneThatChangesOnlyAFieldIsNoSpin() {
        Subject subject = twoThreads("int own; void work() { while (own < 600_000) own++; }");

        assertThat(Exploration.of(subject, FEW, 0).found()).isEmpty();
    }

    @Test
    void aSpinAfterItIsStillOne() {
        Subject subject = twoThreads("int own; void work() { while (own < 400_000) own++; while (own > 0) {} }");

        assertThat(Exploration.of(subject, FEW, 0).found())
                .map(found -> found.explanation().problem().kind())
                .contains(Problem.Kind.BUSY_WAIT)
                .doesNotContain(Problem.Kind.LIMIT);
    }

    @Test
    void anEndlessOneIsShownByItsStartAndReplaysUpToTheTrueLimit() {
        Subject subject = twoThreads("long own; void work() { while (own >= 0) own++; }");

        Exploration.Found found = Exploration.of(subject, FEW, 0).found().get(0);

        Explanation shown = found.explanation();
        assertThat(shown.message()).startsWith("The run has not ended after 2,000,000 calls and loop iterations.");
        assertThat(shown.omittedSteps()).isZero();
        assertThat(shown.steps())
                .hasSizeLessThan(30)
                .anyMatch(step -> step.action().equals("loops"));
        assertThat(shown.notes()).singleElement().asString().startsWith("The steps end early.");
        assertThat(Explanation.of(subject, found.schedule(), shown.problem().key()))
                .map(Explanation::message)
                .contains(shown.message());
    }

    private static Subject twoThreads(String members) {
        Subject plain = Compiled.members(members + """
                public static void main(String[] x) throws Exception {
                    Thread other = new Thread(new Main()::work);
                    other.start();
                    new Main().work();
                    other.join();
                }""").subject("Main");
        return new Subject(LIMITS, plain.timing(), plain.harness());
    }
}
