package dev.arbitro.assignment.rules.xml;

import dev.arbitro.api.rules.TextException;

/** A file is not a compiled game. The message says where, and what was expected. */
public final class XmlFault extends Exception {
    XmlFault(String message) {
        super(message);
    }

    /** A fault in the Prolog that an element holds. */
    XmlFault(String element, TextException fault) {
        super("in <%s>, line %d, column %d: %s".formatted(element, fault.line(), fault.column(), fault.getMessage()));
    }
}
