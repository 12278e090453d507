/** Packs and loads plugins: assignments, which are trusted, and submissions, which are not. */
package dev.arbitro.host.plugin;
