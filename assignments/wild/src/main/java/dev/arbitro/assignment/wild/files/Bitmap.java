package dev.arbitro.assignment.wild.files;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.assignment.wild.land.Grid;
import dev.arbitro.assignment.wild.land.Legend;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A world as an uncompressed 8-bit BMP. A pixel's index gives its terrain, whatever the palette says. */
public final class Bitmap {
    private static final int PIXELS_AT = 10;
    private static final int HEADER_SIZE_AT = 14;
    private static final int WIDTH_AT = 18;
    private static final int HEIGHT_AT = 22;
    private static final int DEPTH_AT = 28;
    private static final int COMPRESSION_AT = 30;
    private static final int HEADER_SIZE = 40;
    private static final int PALETTE_AT = HEADER_SIZE_AT + HEADER_SIZE;
    private static final int COLOURS = 256;
    private static final long MOST_BYTES = (long) Grid.LONGEST_SIDE * Grid.LONGEST_SIDE + (1 << 20);

    private Bitmap() {}

    public static Grid read(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(bytesOf(file)).order(ByteOrder.LITTLE_ENDIAN);
        checkHeader(file, bytes);
        int width = bytes.getInt(WIDTH_AT);
        int height = Math.abs(bytes.getInt(HEIGHT_AT));
        boolean bottomUp = bytes.getInt(HEIGHT_AT) > 0;
        Limits.requireWorldSize(file, height, width);
        int start = bytes.getInt(PIXELS_AT);
        long needed = start + (long) height * width;
        if (bytes.limit() < needed) {
            int present = Math.max(0, bytes.limit() - start);
            Cell missing = new Cell(bottomUp ? height - 1 - present / width : present / width, present % width);
            throw new BadFile(
                    file,
                    "is cut short at byte " + bytes.limit() + " of " + needed + ": the first missing cell is "
                            + missing);
        }
        char[] letters = lettersByIndex();
        Grid grid = new Grid(height, width);
        // A width that is a multiple of 20 is one of 4 too, so no row is padded.
        bytes.position(start);
        for (int row = 0; row < height; row++) {
            for (int x = 0; x < width; x++) {
                grid.setLetter(bottomUp ? height - 1 - row : row, x, letters[Byte.toUnsignedInt(bytes.get())]);
            }
        }
        return Limits.requireFewPlaces(file, grid);
    }

    public static void write(Grid grid, Path file) throws IOException {
        int start = PALETTE_AT + 4 * COLOURS;
        int pixels = grid.height() * grid.width();
        ByteBuffer bytes = ByteBuffer.allocate(start + pixels).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put((byte) 'B').put((byte) 'M').putInt(start + pixels).putInt(0).putInt(start);
        bytes.putInt(HEADER_SIZE).putInt(grid.width()).putInt(grid.height());
        bytes.putShort((short) 1).putShort((short) Byte.SIZE).putInt(0).putInt(pixels);
        bytes.position(PALETTE_AT);
        for (int index = 0; index < 6 * 6 * 6; index++) {
            int green = index / 36;
            int red = index / 6 % 6;
            int blue = index % 6;
            bytes.putInt(51 * ((red << 16) + (green << 8) + blue));
        }
        bytes.position(start);
        for (int y = grid.height() - 1; y >= 0; y--) {
            for (int x = 0; x < grid.width(); x++) {
                bytes.put((byte) Legend.of(grid.terrainAt(y, x)).colourIndex());
            }
        }
        Files.write(file, bytes.array());
    }

    private static byte[] bytesOf(Path file) throws IOException {
        long size = Files.size(file);
        if (!Files.isRegularFile(file)) {
            throw new BadFile(file, "is not a file");
        }
        if (size > MOST_BYTES) {
            throw new BadFile(file, "has " + size + " bytes, and the limit is " + MOST_BYTES);
        }
        return Files.readAllBytes(file);
    }

    private static void checkHeader(Path file, ByteBuffer bytes) throws BadFile {
        if (bytes.limit() < 2 || bytes.get(0) != 'B' || bytes.get(1) != 'M') {
            throw new BadFile(file, "byte 0: is not a BMP picture, which would begin with BM");
        }
        if (bytes.limit() < PALETTE_AT) {
            throw new BadFile(file, "is cut short at byte " + bytes.limit() + ", in its header");
        }
        if (bytes.getInt(HEADER_SIZE_AT) < HEADER_SIZE) {
            throw new BadFile(file, "byte " + HEADER_SIZE_AT + ": has an OS/2 header; save it as a Windows BMP");
        }
        if (bytes.getShort(DEPTH_AT) != Byte.SIZE) {
            throw new BadFile(
                    file,
                    "byte " + DEPTH_AT + ": has a colour depth of " + bytes.getShort(DEPTH_AT)
                            + " bits; save it with 8 bits (256 colours)");
        }
        if (bytes.getInt(COMPRESSION_AT) != 0) {
            throw new BadFile(file, "byte " + COMPRESSION_AT + ": is compressed; save it without RLE");
        }
        if (bytes.getInt(PIXELS_AT) < PALETTE_AT) {
            throw new BadFile(file, "byte " + PIXELS_AT + ": says that the pixels begin inside the header");
        }
    }

    private static char[] lettersByIndex() {
        char[] letters = new char[COLOURS];
        Arrays.fill(letters, Legend.UNLISTED);
        for (Terrain terrain : Terrain.values()) {
            letters[Legend.of(terrain).colourIndex()] = terrain.letter();
        }
        return letters;
    }
}
