package dev.arbitro.engine.carrier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.arbitro.engine.Compiled;
import org.junit.jupiter.api.Test;

class CarrierSelectorTest {
    @Test
    void aProgramThatIsPinnedDoesNotSlowTheNext() {
        Compiled plain = Compiled.members("public static void main(String[] x) {}");
        plain.explore();
        assumeTrue(CarrierSelector.carriers().pins(), "this JVM's cheapest carriers never pin");

        Compiled.members("""
                static final Semaphore GO = new Semaphore(0);
                public static void main(String[] x) {
                    new Thread(GO::release).start();
                    new Vector<>(List.of(1)).forEach(item -> GO.acquireUninterruptibly());
                }""").explore();
        assertThat(CarrierSelector.carriers().pins()).isFalse();

        plain.explore();
        assertThat(CarrierSelector.carriers().pins()).isTrue();
    }
}
