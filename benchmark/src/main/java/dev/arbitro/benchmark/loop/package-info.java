/** The main classes of the measured JVMs. Each plays until a game fails or it is killed. */
package dev.arbitro.benchmark.loop;
