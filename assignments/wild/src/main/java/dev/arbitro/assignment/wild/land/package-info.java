/** A world as data, apart from who loads it and where it is stored. */
package dev.arbitro.assignment.wild.land;
