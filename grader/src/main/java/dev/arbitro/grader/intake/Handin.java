package dev.arbitro.grader.intake;

import java.nio.file.Path;
import java.util.List;

/**
 * What one student handed in.
 *
 * @param location where it is, as a command line would name it
 * @param paths the files and folders that belong to it, which may lie inside an archive
 */
public record Handin(String id, String location, List<Path> paths) {}
