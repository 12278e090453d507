/** The wild exercise: the host owns a huge world, and the submission loads the parts of it that are in use. */
package dev.arbitro.assignment.wild;
