/**
 * Runs a program's threads one at a time. A thread announces its next operation, a strategy picks who goes on, and
 * nothing in this package needs a lock because only that thread is awake.
 */
package dev.arbitro.engine.scheduler;
