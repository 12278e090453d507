package dev.arbitro.grader.cli.options;

import static java.util.Objects.requireNonNull;

import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.intake.ProgramCompiler;
import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.worker.Request;
import dev.arbitro.spi.Refusal;
import dev.arbitro.spi.TextFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Which program {@code explore} runs, and with what. */
public final class ProgramOptions {
    private static final String SOURCE = ".java";
    private static final int MOST_INPUT_BYTES = 1 << 20;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(
            names = {"--class-path", "-cp"},
            paramLabel = "PATH",
            description = "Folders and jars, as for java. They may hold sources.")
    private @Nullable String classPath;

    @Option(names = "--stdin", paramLabel = "FILE", description = "Text for the program to read as its standard input.")
    private @Nullable Path input;

    @Parameters(
            arity = "1..*",
            paramLabel = "MAINCLASS",
            description = "A main class, or source files with the main one first. The program's arguments follow --.")
    private List<String> words = List.of();

    /** Compiles the sources, if there are any. */
    public Request.MainProgram program(Jdk jdk) throws InvalidSubmission, IOException {
        List<String> entries = entries();
        List<Path> sources = Stream.concat(targets().stream(), entries.stream())
                .filter(word -> word.endsWith(SOURCE))
                .map(word -> WrongCall.existing(Path.of(word)))
                .collect(Collectors.toCollection(ArrayList::new));
        entries.removeIf(entry -> entry.endsWith(SOURCE));
        String main = targets().get(0);
        targets().stream()
                .skip(1)
                .filter(word -> !word.endsWith(SOURCE))
                .findFirst()
                .ifPresent(word -> {
                    throw new WrongCall(word + " is not a source file. The program's arguments go after --, as in: "
                            + main + " -- " + word);
                });
        if (!main.endsWith(SOURCE)) {
            sourceOf(main, entries).ifPresent(sources::add);
        }
        if (sources.isEmpty() && classPath == null) {
            throw new WrongCall("Say where " + main + " is with --class-path, or name its source file.");
        }
        String mainClass = main;
        if (!sources.isEmpty()) {
            ProgramCompiler.Compiled compiled = ProgramCompiler.compile(sources, List.copyOf(entries), jdk);
            entries.add(0, compiled.jar().toString());
            mainClass = main.endsWith(SOURCE) ? compiled.firstClass() : main;
        }
        return new Request.MainProgram(entries, mainClass, arguments(), readInput());
    }

    /** The command that runs the same program, with these words among its options. */
    public String command(String options) {
        List<String> before = new ArrayList<>(classPath == null ? List.of() : List.of("--class-path", classPath));
        before.addAll(targets());
        before.addAll(input == null ? List.of() : List.of("--stdin", input.toString()));
        return "grader explore " + quoted(before) + " " + options
                + (arguments().isEmpty() ? "" : " -- " + quoted(arguments()));
    }

    private List<String> targets() {
        return words.subList(0, words.size() - arguments().size());
    }

    /** The main class itself may come after the two dashes too. */
    private List<String> arguments() {
        List<String> all =
                requireNonNull(command).commandLine().getParseResult().originalArgs();
        int afterDashes = all.contains("--") ? all.size() - all.indexOf("--") - 1 : 0;
        return List.copyOf(words.subList(Math.max(1, words.size() - afterDashes), words.size()));
    }

    private String readInput() {
        try {
            return input == null ? "" : TextFile.read(WrongCall.existing(input), MOST_INPUT_BYTES);
        } catch (IOException e) {
            throw new WrongCall(String.valueOf(Refusal.of(e).getMessage()));
        }
    }

    /** As for {@code java}, a last part of {@code *} stands for the jars in a folder. */
    private List<String> entries() throws IOException {
        List<String> entries = new ArrayList<>();
        for (String entry : classPath == null ? new String[0] : classPath.split(File.pathSeparator, -1)) {
            if (entry.endsWith("*")) {
                try (Stream<Path> files =
                        Files.list(WrongCall.existing(Path.of(entry.substring(0, entry.length() - 1))))) {
                    files.map(Path::toString)
                            .filter(name -> name.endsWith(".jar"))
                            .sorted()
                            .forEach(entries::add);
                }
            } else if (Files.isDirectory(WrongCall.existing(Path.of(entry))) || entry.matches(".*\\.(jar|zip|java)")) {
                entries.add(Path.of(entry).toAbsolutePath().toString());
            } else {
                throw new WrongCall(entry + " is neither a folder, a jar nor a source file.");
            }
        }
        return entries;
    }

    /** Where no folder has the class itself. A folder of sources may lack the folders of their package. */
    private static Optional<Path> sourceOf(String mainClass, List<String> entries) {
        String path = mainClass.replace('.', '/');
        return mainClass.matches("[\\p{javaJavaIdentifierPart}.]+")
                        && find(path + ".class", entries).isEmpty()
                ? find(path + SOURCE, entries)
                        .or(() -> find(path.substring(path.lastIndexOf('/') + 1) + SOURCE, entries))
                : Optional.empty();
    }

    private static Optional<Path> find(String file, List<String> entries) {
        return entries.stream()
                .map(entry -> Path.of(entry, file))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static String quoted(List<String> words) {
        return words.stream().map(Plain::argument).collect(Collectors.joining(" "));
    }
}
