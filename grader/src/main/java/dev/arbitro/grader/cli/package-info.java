/** The command line. Its options and exit codes are a contract that scripts rely on. */
package dev.arbitro.grader.cli;
