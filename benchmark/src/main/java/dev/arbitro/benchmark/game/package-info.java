/** The robots game as an ordinary program, which every tool can run. */
package dev.arbitro.benchmark.game;
