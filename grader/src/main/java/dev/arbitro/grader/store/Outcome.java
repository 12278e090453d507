package dev.arbitro.grader.store;

import dev.arbitro.host.result.Provenance;
import org.jspecify.annotations.Nullable;

/**
 * How far the grading of some code got. Exactly one of the last three is present.
 *
 * @param run the key of its run in the folder
 * @param refusal why no code could be read
 * @param fault what went wrong in the grader
 */
public record Outcome(
        Provenance provenance,
        @Nullable String run,
        @Nullable String refusal,
        @Nullable String fault) {}
