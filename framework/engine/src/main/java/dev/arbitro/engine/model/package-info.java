/**
 * Models of the JDK's primitives, one step for each operation. Most are subclasses of the class that they replace, so
 * interfaces, method references and the program's own subclasses reach them by ordinary dispatch. The annotations in
 * this package tell the rewriter what replaces what.
 */
package dev.arbitro.engine.model;
