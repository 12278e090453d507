/** Who is in the class, and what the instructor's tables say about each of them. */
package dev.arbitro.grader.roster;
