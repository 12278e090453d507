/** The scenarios: generated texts and boards, and the checks of each of the three parts. */
package dev.arbitro.assignment.rules.grading;
