/** What the grader finds around itself: assignments, a JDK and a sandbox. */
package dev.arbitro.grader.installation;
