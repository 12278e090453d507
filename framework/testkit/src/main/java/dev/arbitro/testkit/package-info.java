/** Runs an assignment's scenarios as JUnit 5 tests. */
package dev.arbitro.testkit;
