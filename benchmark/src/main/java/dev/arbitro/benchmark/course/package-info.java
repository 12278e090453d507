/** The cost of grading a whole class. */
package dev.arbitro.benchmark.course;
