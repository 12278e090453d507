/** The groups of options that several commands share. */
package dev.arbitro.grader.cli.options;
