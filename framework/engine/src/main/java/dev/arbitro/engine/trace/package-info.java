/** Runs a schedule again with an observer, and tells it in the program's own lines and names. */
package dev.arbitro.engine.trace;
