package dev.arbitro.grader.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells files apart by their names. */
final class FileKinds {
    /** What tools and operating systems leave behind. */
    private static final Pattern LITTER = Pattern.compile("\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini");

    private FileKinds() {}

    static String nameOf(Path path) {
        Path name = path.getFileName();
        return name == null ? "" : name.toString().replace("/", "");
    }

    static boolean hasExtension(Path path, String extension) {
        return nameOf(path).toLowerCase(Locale.ROOT).endsWith(extension) && Files.isRegularFile(path);
    }

    static boolean isSource(Path path) {
        return hasExtension(path, ".java") && !nameOf(path).matches("(module|package)-info\\.java");
    }

    static boolean isArchive(Path path) {
        return hasExtension(path, ".jar") || hasExtension(path, ".zip");
    }

    /** In the order of their names, without litter. */
    static List<Path> childrenOf(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> !LITTER.matcher(nameOf(child)).matches())
                    .sorted(Comparator.comparing(FileKinds::nameOf))
                    .toList();
        }
    }
}
