/** The whole world as the rules have it, and the acts that change it. It knows nothing of a loader. */
package dev.arbitro.assignment.wild.model;
