/** The language of games and the language of paths: text to model, and back. */
package dev.arbitro.assignment.rules.language;
