package dev.arbitro.api.wild;

/** The colours of a view. */
public enum Colour {
    /** For blanks, and for all of a view in black and white. */
    NONE,
    WHITE,
    GREY,
    RED,
    BROWN,
    YELLOW,
    GREEN,
    DARK_GREEN,
    CYAN,
    BLUE,
    MAGENTA
}
