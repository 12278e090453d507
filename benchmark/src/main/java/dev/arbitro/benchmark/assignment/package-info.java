/** What is particular to {@code flags}, {@code rules} and {@code wild}. */
package dev.arbitro.benchmark.assignment;
