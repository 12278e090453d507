/** Rewrites a program's classes as they load, so that all that its threads share goes through the engine. */
package dev.arbitro.engine.rewrite;
