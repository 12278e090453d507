/** Tells a loop that waits from a loop that works, by what changes between two passes. */
package dev.arbitro.engine.loop;
