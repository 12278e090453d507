/** Reads Prolog, confines a game's own, and runs it on a tuProlog that has nothing but pure predicates. */
package dev.arbitro.assignment.rules.prolog;
