/** What the grader writes for others to take away: starters, authors' projects and autograder bundles. */
package dev.arbitro.grader.kit;
