/** The flag game as an assignment. */
package dev.arbitro.assignment.flags;
