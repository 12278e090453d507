/**
 * The three contracts of the assignment {@code rules}, and the model of a game. A record that holds an enum hashes its
 * text, so that a hash table of them has the same order in every run.
 */
package dev.arbitro.api.rules;
