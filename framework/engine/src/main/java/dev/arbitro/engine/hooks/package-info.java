/** The static methods that rewritten code calls. A number as the last argument stands for a site. */
package dev.arbitro.engine.hooks;
