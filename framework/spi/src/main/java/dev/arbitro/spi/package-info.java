/**
 * What an assignment is written against. An {@link dev.arbitro.spi.Assignment} declares scenarios, which find facts,
 * and a rubric, which turns facts into points. Its types are classes with factory methods, not records, so that they
 * can gain properties without breaking an assignment.
 */
package dev.arbitro.spi;
