/** Runs a Java program's threads under its own scheduler, and searches their interleavings. It knows no assignment. */
package dev.arbitro.engine;
