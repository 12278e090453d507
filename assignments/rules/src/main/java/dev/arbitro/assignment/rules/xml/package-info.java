/** A compiled game: the original's schema, its JAXB binding, and the Prolog terms that its elements hold. */
package dev.arbitro.assignment.rules.xml;
