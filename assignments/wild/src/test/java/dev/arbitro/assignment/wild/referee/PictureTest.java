package dev.arbitro.assignment.wild.referee;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.api.wild.Colour;
import dev.arbitro.api.wild.Glyph;
import dev.arbitro.api.wild.Loader;
import dev.arbitro.api.wild.OpenSector;
import dev.arbitro.api.wild.Room;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.Sky;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.assignment.wild.land.OutlinedWorld;
import dev.arbitro.assignment.wild.land.SectorPatch;
import dev.arbitro.assignment.wild.model.Act;
import dev.arbitro.assignment.wild.model.Setting;
import dev.arbitro.assignment.wild.script.ViewScripts;
import dev.arbitro.solution.wild.WildLoader;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The picture of the original game's manual, which both the model and the reference must draw. */
class PictureTest {
    private static final List<String> MANUAL = List.of(
            "     .______     ",
            "    .._______    ",
            "   ...________   ",
            "  ......H______  ",
            "  ..,,,,:..____  ",
            "  ..,,,,:,,....  ",
            " ..,,,,,#,,,,,,, ",
            "  ,,,,II@II,,,,  ",
            "  ,,,,I   I,,,,  ",
            "  ,,,,I   I,,,,  ",
            "   ,,,IIIII,,,   ",
            "    ,,,,,,,,,    ",
            "     ,,,,,,,     ");

    private static final Setting HARBOUR = ViewScripts.harbour().setting();
    private static final Act.Look LOOK = new Act.Look(ViewScripts.VIEWER, ViewScripts.NOON, ViewScripts.SYMBOLS);

    @Test
    void theModelDrawsIt() {
        assertThat(lines(Picture.expected(LOOK, ViewScripts.CENTRE, HARBOUR, cell -> List.of())))
                .isEqualTo(MANUAL);
    }

    @Test
    void theReferenceDrawsIt() throws Exception {
        Loader loader = new WildLoader();
        loader.boot(new OutlinedWorld(HARBOUR.outline()) {
            @Override
            public SectorPatch readMap(Sector sector) {
                return new SectorPatch(sector, HARBOUR.terrain());
            }

            @Override
            public OpenSector open(Sector sector) {
                return readMap(sector).opened(List.of(), table -> {});
            }
        });

        assertThat(loader.place(ViewScripts.VIEWER, ViewScripts.CENTRE).map(Room::terrain))
                .contains(Terrain.ROAD);
        assertThat(lines(Picture.of(loader.look(ViewScripts.VIEWER, ViewScripts.NOON, ViewScripts.SYMBOLS))))
                .isEqualTo(MANUAL);
    }

    @ParameterizedTest
    @CsvSource({
        "12,0,0,147",
        "6,21,0,113",
        "21,51,4,81",
        "22,0,4,113",
        "5,20,2,81",
        "0,0,7,49",
        "0,50,1,29",
        "0,100,0,29"
    })
    void theSkyDecidesHowManyCellsAreSeen(int hour, int precipitation, int moon, long cells) {
        Act.Look look = new Act.Look(ViewScripts.VIEWER, new Sky(hour, precipitation, moon), ViewScripts.SYMBOLS);

        Picture view = Picture.expected(look, ViewScripts.CENTRE, Setting.meadow(40, 40), cell -> List.of());

        assertThat(String.join("", lines(view)).replace(" ", "").length()).isEqualTo(cells);
    }

    @Test
    void aWrongColourIsMarkedAndNamed() {
        Glyph field = new Glyph(',', Colour.GREEN);
        Picture expected = Picture.of(new Glyph[][] {{field, field}, {field, field}});
        Picture wrong = Picture.of(new Glyph[][] {{field, field}, {new Glyph(',', Colour.RED), field}});

        assertThat(expected.differenceFrom(expected, Set.of())).isEmpty();
        assertThat(wrong.differenceFrom(expected, Set.of())).contains("""
                The view is wrong in 1 cell. At [1][0] it has ',' RED instead of ',' GREEN.
                  yours       expected    difference
                  |,,|        |,,|        |  |
                  |,,|        |,,|        |X |""");
    }

    @Test
    void aViewWithHolesOrOfAnotherSizeIsWrong() {
        Picture expected = Picture.of(new Glyph[][] {{Glyph.BLANK}});

        assertThat(Picture.of(new Glyph[1][1])
                        .differenceFrom(expected, Set.of())
                        .orElseThrow())
                .contains("it has null");
        for (Glyph[][] misshapen : new Glyph[][][] {null, new Glyph[1][], new Glyph[500][500]}) {
            assertThat(Picture.of(misshapen).differenceFrom(expected, Set.of()).orElseThrow())
                    .startsWith("The view should have 1 rows of 1")
                    .hasSizeLessThan(2_000);
        }
    }

    private static List<String> lines(Picture picture) {
        return picture.rows().stream()
                .map(row -> row.stream()
                        .map(glyph -> "" + glyph.orElseThrow().character())
                        .collect(Collectors.joining()))
                .toList();
    }
}
