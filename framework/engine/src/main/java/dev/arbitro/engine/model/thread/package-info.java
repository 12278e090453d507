/** Threads, their local variables, sleeping and parking. */
package dev.arbitro.engine.model.thread;
