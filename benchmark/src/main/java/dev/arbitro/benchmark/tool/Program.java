package dev.arbitro.benchmark.tool;

import dev.arbitro.benchmark.game.Game;
import dev.arbitro.benchmark.game.Tally;
import dev.arbitro.host.launch.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** An example and the plain game, compiled into the one program that all tools run. */
public record Program(Path folder) {
    /** Its {@code main} plays one game. So does its {@code run}, which then tallies it. */
    static final String MAIN_CLASS = "Main";

    /** Lincheck instruments a class when it sees {@code new}, so reflection would hide the solution from it. */
    private static final String MAIN = """
            public final class Main implements Runnable {
                public static void main(String[] arguments) throws Exception {
                    %s.play(new %sSoluzione());
                }

                @Override
                public void run() {
                    try {
                        main(new String[0]);
                    } catch (Exception e) {
                        throw new IllegalStateException(e);
                    }
                    %s.add(1);
                }
            }
            """;

    private static final Pattern PACKAGE = Pattern.compile("^package (.*);", Pattern.MULTILINE);
    private static final String CONTRACT = pathOf("grader/target/lib/arbitro-api.jar", "grader/target/lib/pf4j.jar");
    private static final String GAME = pathOf("benchmark/target/benchmark.jar");

    public static Program of(Example example, Path scratch) throws IOException {
        Program program =
                new Program(Files.createTempDirectory(scratch, example.name()).toAbsolutePath());
        Files.createDirectory(program.sources());
        Map<String, String> sources = example.sources();
        List<String> javac = new ArrayList<>(List.of("-g", "-proc:none", "-Xlint:none", "--release=17"));
        javac.addAll(List.of("-cp", program.classPath(), "-d", program.classes().toString()));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = program.sources().resolve(source.getKey());
            javac.add(Files.writeString(file, BoardMutex.asLock(source.getValue()))
                    .toString());
        }
        Matcher declared = PACKAGE.matcher(String.join("\n", sources.values()));
        String main = MAIN.formatted(
                Game.class.getName(), declared.find() ? declared.group(1) + "." : "", Tally.class.getName());
        javac.add(Files.writeString(program.folder.resolve(MAIN_CLASS + ".java"), main)
                .toString());
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new)) != 0) {
            throw new IOException(example.name() + " does not compile");
        }
        return program;
    }

    /** The example alone, as a submission. */
    public Path sources() {
        return folder.resolve("submission");
    }

    /** The call that an ordinary autograder would begin with. */
    public ProcessBuilder javac(Jdk jdk) throws IOException {
        ProcessBuilder javac = new ProcessBuilder(
                jdk.home().resolve("bin/javac").toString(),
                "-proc:none",
                "-cp",
                CONTRACT,
                "-d",
                folder.resolve("timed").toString());
        try (Stream<Path> files = Files.list(sources())) {
            files.forEach(file -> javac.command().add(file.toString()));
        }
        return javac;
    }

    String classPath() {
        return String.join(File.pathSeparator, classes().toString(), GAME, CONTRACT);
    }

    private Path classes() {
        return folder.resolve("classes");
    }

    private static String pathOf(String... jars) {
        return Stream.of(jars)
                .map(jar -> Path.of(jar).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
