/** Whole games: a master with its players and pawns, and their referee. */
package dev.arbitro.assignment.flags.match;
