/** The game's rules and bots, which are written in Prolog, and the Java that asks them. */
package dev.arbitro.assignment.rules.engine;
