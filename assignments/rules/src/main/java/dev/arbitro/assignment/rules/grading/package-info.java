/** The scenarios: each part is tried on generated input, and compared with the assignment's own answer. */
package dev.arbitro.assignment.rules.grading;
