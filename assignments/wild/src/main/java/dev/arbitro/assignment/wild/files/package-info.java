/** A world's files, in the formats of the original game, and the world that a loader reads from them. */
package dev.arbitro.assignment.wild.files;
