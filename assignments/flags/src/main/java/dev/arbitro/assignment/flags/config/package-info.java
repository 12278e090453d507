/** The settings of a game, from the environment, a preset or a file. */
package dev.arbitro.assignment.flags.config;
