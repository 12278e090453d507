/** The matrix that the host owns and watches. */
package dev.arbitro.assignment.flags.field;
