package dev.arbitro.grader.intake;

import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.plugin.PluginJar;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The files of one submission that matter, read into memory. Archives are never unpacked, so none can write anywhere. */
final class Contents {
    static final int MOST_BYTES = 20 << 20;

    private static final int MOST_FILES = 10_000;
    private static final int DEEPEST_ARCHIVE = 3;
    private static final int DEEPEST_FOLDER = 40;

    /** Tests need libraries that a submission does not get. A bundled PF4J is replaced by the host's. */
    private static final Pattern IGNORED =
            Pattern.compile("(.*/)?src/test|test|(.*/)?(org/(pf4j|slf4j)|com/github/zafarkhaja|META-INF/versions)");

    /** Text by the file's path within the submission. */
    final Map<String, String> sources = new TreeMap<>();

    final Map<String, byte[]> classes = new TreeMap<>();

    /** The classes that a PF4J index names. */
    final Set<String> indexed = new TreeSet<>();

    final List<String> others = new ArrayList<>();

    private final Map<Path, String> archives = new LinkedHashMap<>();
    private int files;
    private long bytes;

    private Contents() {}

    static Contents of(Handin handin) throws InvalidSubmission {
        Contents contents = new Contents();
        for (Path path : handin.paths()) {
            contents.read(path, Files.isDirectory(path) ? "" : FileKinds.nameOf(path), 0);
        }
        contents.openArchives(1);
        return contents;
    }

    private void read(Path path, String name, int depth) throws InvalidSubmission {
        if (++files > MOST_FILES || depth > DEEPEST_FOLDER) {
            throw new InvalidSubmission("The submission has more than " + MOST_FILES
                    + " files, or folders nested more than " + DEEPEST_FOLDER + " deep.");
        }
        // A link could lead to another student's work.
        if (IGNORED.matcher(name).matches() || (depth > 0 && Files.isSymbolicLink(path))) {
            return;
        }
        try {
            if (Files.isDirectory(path)) {
                for (Path child : FileKinds.childrenOf(path)) {
                    read(child, (name.isEmpty() ? "" : name + "/") + FileKinds.nameOf(child), depth + 1);
                }
            } else {
                readFile(path, name);
            }
        } catch (IOException e) {
            throw new InvalidSubmission((name.isEmpty() ? "The folder" : name) + " cannot be read.");
        }
    }

    private void readFile(Path path, String name) throws IOException, InvalidSubmission {
        if (FileKinds.isSource(path)) {
            sources.put(name, SourceText.decode(bytesOf(path)));
        } else if (FileKinds.hasExtension(path, ".class") && !name.endsWith("module-info.class")) {
            classes.put(name, bytesOf(path));
        } else if (name.endsWith(PluginJar.INDEX)) {
            SourceText.decode(bytesOf(path)).lines().map(String::strip).forEach(indexed::add);
        } else if (FileKinds.isArchive(path)) {
            archives.put(path, name);
        } else {
            others.add(name);
        }
    }

    /** Sources win: an archive beside them is a stale build or a library. */
    private void openArchives(int depth) throws InvalidSubmission {
        Map<Path, String> waiting = new LinkedHashMap<>(archives);
        archives.clear();
        if (!sources.isEmpty()) {
            return;
        }
        for (Map.Entry<Path, String> entry : waiting.entrySet()) {
            if (depth > DEEPEST_ARCHIVE) {
                throw new InvalidSubmission("Archives are nested more than " + DEEPEST_ARCHIVE + " deep.");
            }
            try {
                // An archive inside an archive is opened in memory.
                count(depth > 1 ? Files.size(entry.getKey()) : 0);
                try (FileSystem archive = FileSystems.newFileSystem(entry.getKey())) {
                    read(archive.getPath("/"), "", 0);
                    openArchives(depth + 1);
                }
            } catch (IOException | ProviderNotFoundException | IllegalArgumentException e) {
                throw new InvalidSubmission(
                        entry.getValue() + " is not a readable archive. It may have been cut short.");
            }
        }
    }

    private byte[] bytesOf(Path file) throws IOException, InvalidSubmission {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] read = in.readNBytes(MOST_BYTES + 1);
            count(read.length);
            return read;
        }
    }

    private void count(long more) throws InvalidSubmission {
        bytes += more;
        if (bytes > MOST_BYTES) {
            throw new InvalidSubmission("The submission's code is larger than " + (MOST_BYTES >> 20) + " MB.");
        }
    }
}
