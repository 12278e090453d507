/** Takes submissions through their scenarios, each in a worker of its own, and scores what that shows. */
package dev.arbitro.grader.grading;
