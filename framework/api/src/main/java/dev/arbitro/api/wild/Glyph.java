package dev.arbitro.api.wild;

/** One cell of a view. */
public record Glyph(char character, Colour colour) {
    public static final Glyph BLANK = new Glyph(' ', Colour.NONE);
    public static final Glyph VIEWER = new Glyph('#', Colour.RED);

    /** An enum's own hash differs from run to run, and would reorder hash tables. */
    @Override
    public int hashCode() {
        return 31 * character + colour.ordinal();
    }
}
