package dev.arbitro.grader.intake;

import java.nio.file.Path;
import java.util.List;

/**
 * What one student or group handed in.
 *
 * @param location where it is, as a command line would name it
 * @param paths the files and folders that belong to it, which may lie inside an archive
 * @param notes for its authors
 */
public record Handin(String id, String location, List<Path> paths, Origin origin, List<String> notes) {
    public Handin(String id, String location, List<Path> paths) {
        this(id, location, paths, Origin.UNKNOWN, List.of());
    }
}
