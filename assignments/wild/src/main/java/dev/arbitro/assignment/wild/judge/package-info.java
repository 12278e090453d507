/**
 * Grading. A {@code Walk} or a {@code Meeting} hands {@code Act}s to a {@code Match}, which makes the calls on the
 * loader and on a plain {@code Model}, and compares the two.
 */
package dev.arbitro.assignment.wild.judge;
