/**
 * Makes a world from a seed. Relief, rivers and roads are worked out on a coarse lattice, and then drawn cell by cell.
 * Only exact arithmetic and {@link java.util.Random} are used, so every JDK makes the same world.
 */
package dev.arbitro.assignment.wild.generate;
