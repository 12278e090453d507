package dev.arbitro.grader.intake;

import dev.arbitro.spi.TextFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Lets the compiler find the sources that others need, as {@code javac} does, but in whatever encoding they are. */
final class SourcePath extends ForwardingJavaFileManager<JavaFileManager> {
    private final Function<String, Stream<Path>> foldersOfPackage;

    SourcePath(JavaFileManager files, Function<String, Stream<Path>> foldersOfPackage) {
        super(files);
        this.foldersOfPackage = foldersOfPackage;
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        List<JavaFileObject> sources = new ArrayList<>();
        for (Path folder :
                foldersOfPackage.apply(packageName).filter(Files::isDirectory).toList()) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.java")) {
                files.forEach(file -> sources.add(new OnDisk(file, packageName)));
            }
        }
        return sources;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof OnDisk source ? source.className : super.inferBinaryName(location, file);
    }

    private static final class OnDisk extends SimpleJavaFileObject {
        private final Path file;
        private final String className;

        OnDisk(Path file, String packageName) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.className =
                    (packageName.isEmpty() ? "" : packageName + ".") + getName().replaceFirst("\\.java$", "");
        }

        @Override
        public String getName() {
            return String.valueOf(file.getFileName());
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            return TextFile.read(file, SizeLimits.CODE_BYTES);
        }
    }
}
