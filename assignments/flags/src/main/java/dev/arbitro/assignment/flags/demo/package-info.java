/** {@code grader demo flags}: a game on real threads, in a terminal. */
package dev.arbitro.assignment.flags.demo;
