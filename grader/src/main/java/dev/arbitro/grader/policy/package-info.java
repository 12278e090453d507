/** What a course has decided about an assignment, from its course file. */
package dev.arbitro.grader.policy;
