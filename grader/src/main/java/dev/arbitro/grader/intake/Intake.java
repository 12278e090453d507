package dev.arbitro.grader.intake;

import dev.arbitro.spi.Assignment;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the submissions in the paths of a command line. It keeps archives open until it is closed. */
public final class Intake implements Closeable {
    private static final Pattern COMMENTS = Pattern.compile("//[^\n]*+|/\\*.*?\\*/", Pattern.DOTALL);

    private record Found(Handin handin, String parent) {}

    private final List<FileSystem> archives = new ArrayList<>();
    private final List<Pattern> implementations;

    public Intake(Assignment assignment) {
        implementations = assignment.contracts().stream()
                .map(contract -> Pattern.compile("\\bimplements\\b[^{;]*\\b" + contract.getSimpleName() + "\\b"))
                .toList();
    }

    /** Equal ids get their parent's name in front, and a number if that is not enough. */
    public List<Handin> find(List<Path> paths) throws IOException {
        List<Found> found = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path path : paths) {
            if (seen.add(path.toAbsolutePath().normalize())) {
                found.addAll(findIn(path));
            }
        }
        Map<String, Long> uses =
                found.stream().collect(Collectors.groupingBy(each -> each.handin.id(), Collectors.counting()));
        Set<String> taken = new HashSet<>();
        List<Handin> handins = new ArrayList<>();
        for (Found each : found) {
            String wanted = uses.getOrDefault(each.handin.id(), 0L) > 1
                    ? each.parent + "/" + each.handin.id()
                    : each.handin.id();
            String id = wanted;
            for (int number = 2; !taken.add(id); number++) {
                id = wanted + "-" + number;
            }
            handins.add(new Handin(id, each.handin.location(), each.handin.paths()));
        }
        return handins;
    }

    @Override
    public void close() throws IOException {
        for (FileSystem archive : archives) {
            archive.close();
        }
    }

    private List<Found> findIn(Path path) throws IOException {
        Path folder = asFolder(path);
        List<Path> children = folder == null ? List.of() : FileKinds.childrenOf(folder);
        List<Path> sources = children.stream().filter(FileKinds::isSource).toList();
        List<Path> rivals = rivalsAmong(sources);
        boolean isProject = !sources.isEmpty()
                || children.stream()
                        .map(FileKinds::nameOf)
                        .anyMatch(name -> name.equals("src") || name.equals("pom.xml"));
        if (children.isEmpty() || (isProject && rivals.isEmpty())) {
            Path parent = path.toAbsolutePath().normalize().getParent();
            return List.of(new Found(
                    new Handin(idOf(path), path.toString(), List.of(path)),
                    parent == null ? "" : FileKinds.nameOf(parent)));
        }
        List<Path> helpers =
                sources.stream().filter(source -> !rivals.contains(source)).toList();
        List<Found> found = new ArrayList<>();
        for (Path child : children) {
            if (!helpers.contains(child)) {
                List<Path> own = Stream.concat(
                                Stream.of(child), rivals.contains(child) ? helpers.stream() : Stream.empty())
                        .toList();
                // A replay finds its submission among the others by the token.
                boolean standsAlone = own.size() == 1 && Files.isDirectory(path);
                found.add(new Found(new Handin(idOf(child), (standsAlone ? child : path).toString(), own), idOf(path)));
            }
        }
        return found;
    }

    /** Returns null for a file that is not a readable zip. What is wrong with it is said when it is built. */
    private @Nullable Path asFolder(Path path) {
        if (!FileKinds.hasExtension(path, ".zip")) {
            return Files.isDirectory(path) ? path : null;
        }
        try {
            FileSystem archive = FileSystems.newFileSystem(path);
            archives.add(archive);
            return archive.getPath("/");
        } catch (IOException | ProviderNotFoundException unreadable) {
            return null;
        }
    }

    /** Loose files that each implement the same contract are the work of different students. */
    private List<Path> rivalsAmong(List<Path> sources) throws IOException {
        Map<Pattern, List<Path>> implementers = new HashMap<>();
        for (Path source : sources) {
            String code = Files.size(source) > Contents.MOST_BYTES
                    ? ""
                    : COMMENTS.matcher(SourceText.decode(Files.readAllBytes(source)))
                            .replaceAll(" ");
            for (Pattern implementation : implementations) {
                if (implementation.matcher(code).find() && !code.contains("abstract class")) {
                    implementers
                            .computeIfAbsent(implementation, key -> new ArrayList<>())
                            .add(source);
                }
            }
        }
        return implementers.values().stream()
                .filter(files -> files.size() > 1)
                .flatMap(List::stream)
                .toList();
    }

    private static String idOf(Path path) {
        String name = FileKinds.nameOf(path.toAbsolutePath().normalize());
        int dot = name.lastIndexOf('.');
        return Files.isDirectory(path) || dot <= 0 ? name : name.substring(0, dot);
    }
}
