/** Matches: dice, turns and endings, the bundled games, and how a match is shown. */
package dev.arbitro.assignment.rules.match;
