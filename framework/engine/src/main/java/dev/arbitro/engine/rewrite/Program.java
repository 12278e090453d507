package dev.arbitro.engine.rewrite;

import dev.arbitro.engine.scheduler.Frames;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The compiled classes under test.
 *
 * @param classes class files by internal name, as in {@code lab/Buffer}
 * @param host supplies the packages that the program shares with its host, and its resources unless it is confined
 * @param sharedPackages their names, such as {@code org.pf4j}; subpackages are not included
 * @param confined whether the program is a submission, which may use only the harmless parts of the JDK
 */
public record Program(Map<String, byte[]> classes, ClassLoader host, Set<String> sharedPackages, boolean confined) {
    private static final String SUFFIX = ".class";

    /** Reads the classes of folders and jars. As on a class path, the first of a name wins. */
    public static Map<String, byte[]> read(List<Path> classPath) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        for (Path entry : classPath) {
            if (Files.isDirectory(entry)) {
                readFolder(entry, classes);
            } else {
                try (FileSystem jar = FileSystems.newFileSystem(entry)) {
                    readFolder(jar.getPath("/"), classes);
                }
            }
        }
        return classes;
    }

    /** A loader whose classes run under the scheduler. One serves every run. */
    public ClassLoader scheduled() {
        return new ProgramLoader(Frames.LOADER, this, true);
    }

    /** As {@link #scheduled}, for code that stands beside the code under test: traces show its callers' lines. */
    public ClassLoader scheduledUnseen() {
        return new ProgramLoader(Frames.UNSEEN_LOADER, this, true);
    }

    /** A loader whose classes run on real threads. Each has its own static state. */
    public ClassLoader live() {
        return new ProgramLoader(Frames.LOADER, this, false);
    }

    boolean shares(String internalName) {
        int slash = internalName.lastIndexOf('/');
        return slash > 0
                && sharedPackages.contains(internalName.substring(0, slash).replace('/', '.'));
    }

    /** A copy of a class of the JDK or of the host is never the program's own. */
    boolean owns(String internalName) {
        return classes.containsKey(internalName)
                && !shares(internalName)
                && !internalName.startsWith("java/")
                && !internalName.startsWith(Code.ENGINE);
    }

    private static void readFolder(Path root, Map<String, byte[]> classes) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(SUFFIX)).toList()) {
                String name = root.relativize(file).toString().replace(File.separatorChar, '/');
                if (!name.startsWith("META-INF/") && !name.endsWith("module-info.class")) {
                    classes.putIfAbsent(name.substring(0, name.length() - SUFFIX.length()), Files.readAllBytes(file));
                }
            }
        }
    }
}
