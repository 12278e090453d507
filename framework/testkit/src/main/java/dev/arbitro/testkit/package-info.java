/**
 * Concurrency tests for JUnit 5. {@link dev.arbitro.testkit.Explore} runs a test under the scheduler, where it can use
 * {@link dev.arbitro.testkit.Concurrency} and {@link dev.arbitro.testkit.Linearizability}. {@link
 * dev.arbitro.testkit.Scenarios} runs an assignment's scenarios as tests.
 */
package dev.arbitro.testkit;
