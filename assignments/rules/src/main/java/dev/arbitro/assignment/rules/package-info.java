/** The assignment {@code rules}: a board game whose rules are written in a small language and run by Prolog. */
package dev.arbitro.assignment.rules;
