/** Seeded games and their texts, sound or with one fault, that can be shrunk. */
package dev.arbitro.assignment.rules.generate;
