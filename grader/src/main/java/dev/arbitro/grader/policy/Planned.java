package dev.arbitro.grader.policy;

import dev.arbitro.spi.Scenario;
import java.math.BigDecimal;

/**
 * A scenario as the course plays and weighs it.
 *
 * @param request names the scenario and its size to a worker
 * @param bonus whether its points come on top of full marks
 * @param hidden whether students are not yet to learn of it
 */
public record Planned(Scenario scenario, String request, BigDecimal points, boolean bonus, boolean hidden) {
    public String id() {
        return scenario.id();
    }
}
