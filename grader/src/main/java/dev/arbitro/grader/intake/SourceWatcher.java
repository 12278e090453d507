package dev.arbitro.grader.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Notices saved work. It polls, because editors replace files, and macOS and network drives send no events. */
public final class SourceWatcher {
    private static final long SHORTEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(30);
    private static final long LONGEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(250);

    /** So that watching a large folder does not keep a core busy. */
    private static final int PAUSE_IN_LOOKS = 20;

    private final List<Path> paths;
    private Map<Path, String> seen;

    public SourceWatcher(List<Path> paths) throws IOException {
        this.paths = paths;
        this.seen = look();
    }

    /** Whether {@link #awaitChange} has something to return for. */
    public boolean hasChanged() {
        try {
            return !look().equals(seen);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns when the work differs from what the last call saw, and has stopped changing. */
    public void awaitChange() throws IOException, InterruptedException {
        Map<Path, String> graded = seen;
        Map<Path, String> before;
        long pause = 0;
        do {
            TimeUnit.NANOSECONDS.sleep(pause);
            long start = System.nanoTime();
            before = seen;
            seen = look();
            pause = Math.max(SHORTEST_PAUSE, Math.min(LONGEST_PAUSE, PAUSE_IN_LOOKS * (System.nanoTime() - start)));
        } while (seen.equals(graded) || !seen.equals(before) || !paths.stream().allMatch(Files::exists));
    }

    private Map<Path, String> look() throws IOException {
        Map<Path, String> stamps = new HashMap<>();
        for (Path path : paths) {
            // Appending a dot makes the walk enter a path that is itself a link to a folder.
            Path root = Files.isDirectory(path) ? path.resolve(".") : path;
            Files.walkFileTree(root, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    boolean isWork =
                            !FileKinds.nameOf(folder).matches("\\..+|target") && !FileKinds.holdsResults(folder);
                    return isWork ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String name = FileKinds.nameOf(file);
                    boolean isWork = !FileKinds.isLitter(name)
                            && (FileKinds.isSource(name) || FileKinds.hasExtension(name, ".jar"));
                    if (isWork || file.equals(root)) {
                        stamps.put(
                                file,
                                file.toFile().lastModified() + " "
                                        + file.toFile().length());
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException beingReplaced) {
                    return FileVisitResult.CONTINUE;
                }
            });
        }
        return stamps;
    }
}
