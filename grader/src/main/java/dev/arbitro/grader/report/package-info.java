/** Text for people. Each report is a pure function of results. */
package dev.arbitro.grader.report;
