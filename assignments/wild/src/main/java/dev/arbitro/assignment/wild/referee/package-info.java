/** Compares one loader with the model: its answers, its rooms, and what it reads and saves. */
package dev.arbitro.assignment.wild.referee;
