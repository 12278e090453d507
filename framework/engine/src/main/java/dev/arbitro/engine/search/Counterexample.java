package dev.arbitro.engine.search;

import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.run.RunResult;
import dev.arbitro.engine.search.replay.Schedule;

/** A problem, a schedule that shows it, and the result of the run that did. */
public record Counterexample(Problem problem, Schedule schedule, RunResult result) {}
