/** Takes submissions through their scenarios, each in a worker of its own. */
package dev.arbitro.grader.grading;
