/** The commands: making a world's files, and walking in a world on a terminal. */
package dev.arbitro.assignment.wild.command;
