package dev.arbitro.engine.trace;

import dev.arbitro.engine.scheduler.Place;
import org.jspecify.annotations.Nullable;

/**
 * One line of a trace.
 *
 * @param state what the lock, semaphore or barrier was like afterwards, or nothing
 */
public record Step(String thread, @Nullable Place place, String action, String state) {}
