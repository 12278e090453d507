package dev.arbitro.grader.intake;

import static java.util.Objects.requireNonNull;

import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.spi.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Compiles a program of no assignment from some of its source files. It finds the others beside them, or on the class path. */
public final class ProgramCompiler {
    /** The program's classes as a jar, and the one that its first file is for. */
    public record Compiled(Path jar, String firstClass) {}

    private ProgramCompiler() {}

    /** The sources may use all that this JDK can compile. The jar lasts as long as the JVM. */
    public static Compiled compile(List<Path> files, List<String> classPath, Jdk jdk)
            throws InvalidSubmission, IOException {
        CompilerMain.ProgramCompiled compiled = CompilerJvm.compile(
                new CompilerMain.ProgramCompilation(
                        files.stream().map(Path::toString).toList(), classPath),
                jdk);
        Path jar = Files.createTempFile("arbitro-program", ".jar");
        jar.toFile().deleteOnExit();
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> each : compiled.classes().entrySet()) {
                out.putNextEntry(new ZipEntry(each.getKey() + ".class"));
                out.write(each.getValue());
            }
        }
        return new Compiled(jar, compiled.firstClass());
    }

    /** The part that runs in the compiler's JVM. */
    static CompilerMain.ProgramCompiled carryOut(CompilerMain.ProgramCompilation job)
            throws InvalidSubmission, IOException {
        try {
            return compile(job);
        } catch (InvalidSubmission alone) {
            // A class may be in a file of another name, which only "javac *.java" would find.
            Path first = Path.of(job.files().get(0)).toAbsolutePath();
            try (Stream<Path> beside = Files.list(requireNonNull(first.getParent()))) {
                List<String> all = Stream.concat(
                                job.files().stream().map(file -> Path.of(file).toAbsolutePath()), beside.sorted())
                        .map(Path::toString)
                        .filter(file -> file.endsWith(".java"))
                        .distinct()
                        .toList();
                return compile(new CompilerMain.ProgramCompilation(all, job.classPath()));
            } catch (InvalidSubmission together) {
                throw alone;
            }
        }
    }

    private static CompilerMain.ProgramCompiled compile(CompilerMain.ProgramCompilation job)
            throws InvalidSubmission, IOException {
        Map<String, String> sources = new LinkedHashMap<>();
        for (String file : job.files()) {
            sources.put(file, TextFile.read(Path.of(file), SizeLimits.CODE_BYTES));
        }
        Outline first = Parser.outlinesOf(
                        List.of(requireNonNull(sources.get(job.files().get(0)))))
                .get(0);
        Path file = Path.of(job.files().get(0)).toAbsolutePath();
        Path folder = requireNonNull(file.getParent());
        Path root = first.packageName().isEmpty()
                ? folder
                : folder.resolve(first.packageName().replaceAll("[^.]+\\.?", "../"))
                        .normalize();
        List<Path> roots = Stream.concat(
                        Stream.of(root), job.classPath().stream().map(Path::of))
                .toList();
        Function<String, Stream<Path>> folders = name -> Stream.concat(
                name.equals(first.packageName()) ? Stream.of(folder) : Stream.empty(),
                roots.stream().map(each -> each.resolve(name.replace('.', '/'))));
        int release = Runtime.version().feature();
        try (JavacRun run = new JavacRun(sources, job.classPath(), release, files -> new SourcePath(files, folders))) {
            Map<String, byte[]> classes = Javac.compile(
                    run, new CompilerMain.Compilation(sources, Map.of(), job.classPath(), release), false);
            return new CompilerMain.ProgramCompiled(
                    classes, classOf(first, String.valueOf(file.getFileName()), classes.keySet()));
        }
    }

    /** A file that declares no class around its methods has one of its own name. */
    private static String classOf(Outline outline, String fileName, Set<String> classes) {
        String prefix = outline.packageName().isEmpty() ? "" : outline.packageName() + ".";
        String named = prefix + fileName.replaceFirst("\\.java$", "");
        return classes.contains(named.replace('.', '/'))
                ? named
                : outline.mainType(fileName).map(prefix::concat).orElse(named);
    }
}
