/** {@code benchmark/peers}: one class for each of its parts. */
package dev.arbitro.benchmark.peers;
