/** What the three generated parsers share: positions, and errors that say what was expected. */
package dev.arbitro.assignment.rules.syntax;
