/** A finding as plain text, for the grader and for a JUnit failure alike. */
package dev.arbitro.host.report;
