package dev.arbitro.api.wild;

/**
 * How a player likes the view.
 *
 * @param letters terrain is drawn by its {@link Terrain#letter letter}, not its {@link Terrain#symbol symbol}
 * @param colour without it every glyph has {@link Colour#NONE}, and terrain is drawn by its letter in any case
 * @param compact 5 rows of 7 with a radius of 3 under any sky, not 13 rows of 17
 */
public record Style(boolean letters, boolean colour, boolean compact) {}
