package dev.arbitro.api.wild;

/** What a cell is made of. */
public enum Terrain {
    FIELD(',', 'v', Colour.GREEN),
    FOREST('%', 'f', Colour.DARK_GREEN),
    HILL('n', 'c', Colour.BROWN),
    MOUNTAIN('^', 'm', Colour.GREY),
    WASTELAND(';', 'b', Colour.GREY),
    JUNGLE('&', 'F', Colour.DARK_GREEN),
    FORESTED_HILL('h', 'C', Colour.DARK_GREEN),
    PEAK('A', 'M', Colour.WHITE),
    PLATEAU('"', 'A', Colour.BROWN),
    PLAIN('\'', 'p', Colour.GREEN),
    REEF('x', 'Z', Colour.CYAN),
    SWAMP('w', 'd', Colour.DARK_GREEN),
    RIVER('~', 'a', Colour.CYAN),
    SEA('_', '_', Colour.BLUE),
    BEACH('`', 's', Colour.YELLOW),
    ARCTIC('+', 'G', Colour.WHITE),
    ROAD(':', ':', Colour.YELLOW),
    BRIDGE('=', '=', Colour.BROWN),
    COAST('.', '.', Colour.BROWN),
    ZONE_EXIT('@', '@', Colour.MAGENTA),
    ZONE_BORDER('I', 'I', Colour.WHITE),
    ZONE_INSIDE(' ', ' ', Colour.NONE),
    PORT('H', 'H', Colour.WHITE),
    NAVIGABLE_RIVER('~', 'k', Colour.BLUE),
    FORESTED_MOUNTAIN('^', 'T', Colour.DARK_GREEN),
    FORD('o', 'u', Colour.CYAN),
    DESERT('.', 'D', Colour.YELLOW),
    SHALLOWS('-', '-', Colour.CYAN);

    private final char symbol;
    private final char letter;
    private final Colour colour;

    Terrain(char symbol, char letter, Colour colour) {
        this.symbol = symbol;
        this.letter = letter;
        this.colour = colour;
    }

    public char symbol() {
        return symbol;
    }

    public char letter() {
        return letter;
    }

    public Colour colour() {
        return colour;
    }

    /** False for a zone's walls, its inside and its exit. Water can be entered: boats are not the loader's concern. */
    public boolean canBeEntered() {
        return this != ZONE_BORDER && this != ZONE_INSIDE && this != ZONE_EXIT;
    }
}
