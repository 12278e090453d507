/**
 * The contract of the assignment {@code wild}. Start at {@link dev.arbitro.api.wild.Loader}, which you write with its
 * {@link dev.arbitro.api.wild.Room}s. It reads from a {@link dev.arbitro.api.wild.World}. The rest are plain values.
 */
package dev.arbitro.api.wild;
