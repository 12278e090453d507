/** Chooses the schedules to run: all of them where that is possible, and seeded samples where it is not. */
package dev.arbitro.engine.search;
