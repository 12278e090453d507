package dev.arbitro.engine.search;

import dev.arbitro.engine.loop.Suspects;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Limits;
import dev.arbitro.engine.scheduler.Setup;
import dev.arbitro.engine.scheduler.Strategy;
import dev.arbitro.engine.scheduler.Task;

/**
 * What is searched.
 *
 * @param main the first thread of each run; it must leave nothing behind for the next
 */
public record Subject(Limits limits, Task main) {
    public Execution run(Setup setup, Strategy strategy) {
        return Execution.run(setup, strategy, () -> {
            main.run();
            Suspects.current().convict();
        });
    }
}
