/** The grader's side of a worker: finding a JDK, starting the JVM, watching it, and killing it. */
package dev.arbitro.host.launch;
