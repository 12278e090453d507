/**
 * The contract of the assignment {@code flags}. A submission implements {@link dev.arbitro.api.flags.Board} and {@link
 * dev.arbitro.api.flags.Master}; the host implements the rest.
 */
package dev.arbitro.api.flags;
