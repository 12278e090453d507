/** What is done in a world: seeded random scripts, and fixed ones for the view. */
package dev.arbitro.assignment.wild.script;
