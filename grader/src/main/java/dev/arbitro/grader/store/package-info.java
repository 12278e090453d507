/** The results folder. Each file in it is whole or absent, whenever the grader is stopped. */
package dev.arbitro.grader.store;
