/** The robots exercise: the host plays the game, and the submission synchronises it. */
package dev.arbitro.assignment.robots;
