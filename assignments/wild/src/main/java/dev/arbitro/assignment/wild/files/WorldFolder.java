package dev.arbitro.assignment.wild.files;

import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.SectorMap;
import dev.arbitro.assignment.wild.land.Grid;
import dev.arbitro.assignment.wild.land.Outline;
import dev.arbitro.spi.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A world on disk: {@code mappa.wls}, {@code map/Y-X.map}, {@code life/Y-X.life}, and perhaps {@code Life.data}. */
public final class WorldFolder implements Store {
    static final String DEFAULT_LIFE = "Life.data";
    private static final String WHOLE_MAP = "mappa.wls";

    private final Path maps;
    private final Path lives;
    private final Outline outline;
    private final LifeTable defaults;

    /** The whole map is read once, for its size, zones and buildings, and is not kept. */
    WorldFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new BadFile(folder, "is not a folder; `grader wild generate` or `convert` makes one");
        }
        maps = child(folder, "map");
        lives = child(folder, "life");
        outline = MapText.readWorld(child(folder, WHOLE_MAP)).outline();
        Path own = child(folder, DEFAULT_LIFE);
        defaults = Files.exists(own) ? LifeTable.read(own) : LifeTable.builtIn();
    }

    /** Writes the files that derive from the source. Saved tables, and the source itself, are left alone. */
    public static void write(Grid grid, Path source, Path folder) throws IOException {
        Path maps = child(directory(folder), "map");
        Path wholeMap = child(folder, WHOLE_MAP);
        directory(maps);
        for (Sector sector :
                Outline.empty(grid.height(), grid.width()).sectors().toList()) {
            MapText.writeSector(grid, sector, maps.resolve(sector + ".map"));
        }
        if (!Files.exists(wholeMap) || !Files.isSameFile(wholeMap, source)) {
            MapText.writeWorld(grid, wholeMap);
        }
    }

    /** Unlike the JDK's method, it accepts a link to a folder. */
    public static Path directory(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    /** Reads every file of the world, and returns what is wrong with them. */
    public static List<String> problemsOf(Path path) throws IOException {
        WorldFolder folder = new WorldFolder(path);
        List<String> problems = new ArrayList<>();
        for (Sector sector : folder.outline.sectors().toList()) {
            try {
                folder.readMap(sector);
                folder.readLife(sector);
            } catch (IOException e) {
                problems.add(String.valueOf(Refusal.of(e).getMessage()));
            }
        }
        return problems;
    }

    @Override
    public Outline outline() {
        return outline;
    }

    @Override
    public SectorMap readMap(Sector sector) throws IOException {
        return MapText.readSector(maps.resolve(sector + ".map"), sector);
    }

    @Override
    public LifeTable readLife(Sector sector) throws IOException {
        Path file = lives.resolve(sector + ".life");
        return Files.exists(file) ? LifeTable.read(file) : defaults;
    }

    /** A crash while saving leaves the old table. */
    @Override
    public void writeLife(Sector sector, LifeTable life) throws IOException {
        Path draft = Files.writeString(directory(lives).resolve(sector + ".new"), life.text());
        Files.move(draft, lives.resolve(sector + ".life"), StandardCopyOption.ATOMIC_MOVE);
    }

    /** The original's files were made on Windows, and their names differ in case from what its code asks for. */
    private static Path child(Path folder, String name) throws IOException {
        Path exact = folder.resolve(name);
        if (Files.exists(exact)) {
            return exact;
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> child.getFileName().toString().equalsIgnoreCase(name))
                    .min(Comparator.naturalOrder())
                    .orElse(exact);
        }
    }
}
