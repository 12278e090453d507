/** The HTML pages. These classes work out what a page shows, and the templates in {@code src/main/jte} lay it out. */
package dev.arbitro.grader.page;
