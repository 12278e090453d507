/** What the rewriter knows about a place in the program, kept for the hooks that run there. */
package dev.arbitro.engine.site;
