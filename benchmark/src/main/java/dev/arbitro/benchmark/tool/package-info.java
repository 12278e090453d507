/** Fetches the peers, builds a program for them, and says how each is started. */
package dev.arbitro.benchmark.tool;
