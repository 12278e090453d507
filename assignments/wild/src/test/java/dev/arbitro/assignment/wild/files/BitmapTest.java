package dev.arbitro.assignment.wild.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.assignment.wild.land.Grid;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pictures are made here by the JDK's writer, so that the reader is not tried only on its own output. */
class BitmapTest {
    @TempDir
    Path folder;

    @Test
    void readsTheStandardPictureByteForByte() throws IOException {
        Path file = picture(2000, 2000, BufferedImage.TYPE_BYTE_INDEXED);
        byte[] bytes = Files.readAllBytes(file);
        int[] indices = {
            150, 114, 132, 90, 171, 72, 110, 172, 213, 204, 174, 123, 39, 41, 210, 215, 30, 6, 0, 143, 34, 214, 18, 38,
            126, 191, 176, 149, 1, 255
        };
        for (int x = 0; x < indices.length; x++) {
            bytes[1078 + (1999 - 67) * 2000 + 135 + x] = (byte) indices[x];
        }

        Grid grid = Bitmap.read(Files.write(file, bytes));

        assertThat(bytes).hasSize(4_001_078);
        assertThat(grid.line(67, 135, indices.length)).isEqualTo("vfcmbFCMApZda_sG:=.@I HkTuD-EE");
        assertThat(grid.terrainAt(67, 163)).isEqualTo(Terrain.FIELD);
    }

    @Test
    void writesAPictureThatOthersReadInTheOriginalsColours() throws IOException {
        Grid grid = new Grid(20, 40);
        grid.set(new Cell(3, 30), Terrain.SEA);
        Path file = folder.resolve("world.bmp");

        Bitmap.write(grid, file);

        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(image.getRGB(30, 3)).isEqualTo(0xFF0033FF);
        assertThat(image.getRGB(30, 16)).isEqualTo(0xFF33CC00);
        assertThat(Bitmap.read(file).terrainAt(3, 30)).isEqualTo(Terrain.SEA);
    }

    @Test
    void readsATopDownPicture() throws IOException {
        Path file = picture(20, 40, BufferedImage.TYPE_BYTE_INDEXED);
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(22, -20).put(1078 + 41, (byte) 30);

        assertThat(Bitmap.read(Files.write(file, bytes.array())).terrainAt(1, 1))
                .isEqualTo(Terrain.ROAD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1877 | is cut short at byte 1877 of 1878: the first missing cell is (0, 39)
            1120 | is cut short at byte 1120 of 1878: the first missing cell is (18, 2)
            500  | is cut short at byte 500 of 1878: the first missing cell is (19, 0)
            30   | is cut short at byte 30, in its header
            0    | byte 0: is not a BMP picture, which would begin with BM
            """)
    void namesWhereAPictureIsCutShort(int length, String message) throws IOException {
        Path file = picture(20, 40, BufferedImage.TYPE_BYTE_INDEXED);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), length));

        assertThatThrownBy(() -> Bitmap.read(file)).hasMessage(file + ": " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10 | -1          | byte 10: says that the pixels begin inside the header
            10 | 2147483647  | is cut short at byte 1878
            14 | 12          | byte 14: has an OS/2 header
            18 | 41          | is 20 high and 41 wide, but each side must be a multiple of 20
            18 | 2000000000  | up to 10000
            22 | -2147483648 | each side must be
            30 | 1           | byte 30: is compressed
            """)
    void namesWhatIsWrongInAHeader(int offset, int value, String message) throws IOException {
        Path file = picture(20, 40, BufferedImage.TYPE_BYTE_INDEXED);
        Files.write(
                file,
                ByteBuffer.wrap(Files.readAllBytes(file))
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(offset, value)
                        .array());

        assertThatThrownBy(() -> Bitmap.read(file))
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(message);
    }

    @Test
    void refusesASeaOfZoneExits() throws IOException {
        Path file = picture(200, 200, BufferedImage.TYPE_BYTE_INDEXED);
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, 1078, bytes.length, (byte) 143);
        Files.write(file, bytes);

        assertThatThrownBy(() -> Bitmap.read(file))
                .hasMessageContaining("cell (100, 0): more than 20000 cells are ZONE_EXIT");
    }

    @Test
    void namesAnotherColourDepth() throws IOException {
        Path file = picture(20, 40, BufferedImage.TYPE_3BYTE_BGR);

        assertThatThrownBy(() -> Bitmap.read(file))
                .hasMessage(file + ": byte 28: has a colour depth of 24 bits; save it with 8 bits (256 colours)");
    }

    private Path picture(int height, int width, int type) throws IOException {
        Path file = folder.resolve("picture.bmp");
        ImageIO.write(new BufferedImage(width, height, type), "bmp", file.toFile());
        return file;
    }
}
