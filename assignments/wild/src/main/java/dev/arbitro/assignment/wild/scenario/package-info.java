/** The scenarios: walks for one thread, and meetings for several. */
package dev.arbitro.assignment.wild.scenario;
