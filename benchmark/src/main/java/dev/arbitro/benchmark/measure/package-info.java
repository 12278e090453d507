/** Starts processes, and reads their time and memory from Linux's {@code /proc}. Paths start at the project's root. */
package dev.arbitro.benchmark.measure;
