/** From what was handed in to a plugin jar. Nothing here runs a student's code, build file or annotation processor. */
package dev.arbitro.grader.intake;
