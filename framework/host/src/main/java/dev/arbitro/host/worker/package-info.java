/** The JVM in which a submission runs. It reports findings over its standard streams, which the program never gets. */
package dev.arbitro.host.worker;
