package wild;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Colour;
import dev.arbitro.api.wild.Glyph;
import dev.arbitro.api.wild.Sky;
import dev.arbitro.api.wild.Style;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.Thing;
import java.io.IOException;

/** The view. */
class Painter {
    private static final int[] MOONLIGHT = {-1, -1, 0, 0, 1, 0, 0, -1};

    static Glyph[][] paint(Cell me, Chart chart, Areas areas, Sky sky, Style style) throws IOException {
        int r = 7;
        if (sky.hour() < 6 || sky.hour() > 21) {
            r += MOONLIGHT[sky.moon()] - 2;
        }
        r -= sky.precipitation() > 50 ? 2 : sky.precipitation() > 20 ? 1 : 0;
        r = style.compact() ? 3 : Math.max(r, 3);
        Glyph[][] picture = style.compact() ? new Glyph[5][7] : new Glyph[13][17];
        for (int i = 0; i < picture.length; i++) {
            for (int j = 0; j < picture[i].length; j++) {
                int dy = i - picture.length / 2;
                int dx = j - picture[i].length / 2;
                Glyph glyph = Glyph.BLANK;
                if (dy == 0 && dx == 0) {
                    glyph = Glyph.VIEWER;
                } else if (dy * dy + dx * dx <= r * r && areas.world.contains(me.plus(dy, dx))) {
                    glyph = glyphOf(chart.at(me.plus(dy, dx)), areas.spotAt(me.plus(dy, dx)), style);
                }
                picture[i][j] = style.colour() ? glyph : new Glyph(glyph.character(), Colour.NONE);
            }
        }
        return picture;
    }

    private static Glyph glyphOf(Terrain terrain, Spot spot, Style style) {
        Thing.Kind first = Thing.Kind.EVENT;
        if (spot != null) {
            for (Thing thing : spot.things) {
                if (thing.kind().compareTo(first) < 0) {
                    first = thing.kind();
                }
            }
        }
        char character = style.colour() && !style.letters() ? terrain.symbol() : terrain.letter();
        return first.glyph().orElse(new Glyph(character, terrain.colour()));
    }
}
