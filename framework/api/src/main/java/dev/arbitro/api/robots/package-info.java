/** The contract of the assignments {@code robots} and {@code robots-extra}. */
package dev.arbitro.api.robots;
