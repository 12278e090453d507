/** What the assignment offers on the command line. */
package dev.arbitro.assignment.rules.command;
