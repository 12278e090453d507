/** Results in the formats of other programs. Each is a pure function of a gradebook. */
package dev.arbitro.grader.export;
