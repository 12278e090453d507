/** Grades a board alone, under the host's pawns. */
package dev.arbitro.assignment.flags.board;
