/** Reads text, tables, numbers and times as people save them. What is unclear is refused with its place. */
package dev.arbitro.grader.input;
