/** Runs an assignment's command in a JVM that is attached to the terminal. */
package dev.arbitro.host.command;
