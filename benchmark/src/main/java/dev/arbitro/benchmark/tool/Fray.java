package dev.arbitro.benchmark.tool;

import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.host.launch.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fray runs on a JDK that it has instrumented, with a Java agent and a native one. */
final class Fray {
    private static final int JDK = 25;
    private static final String NATIVE_AGENT = "libjvmti.so";

    private Fray() {}

    static ProcessBuilder command(Jdk jdk, Program program, List<String> search)
            throws IOException, InterruptedException {
        Path jars = Downloads.jars("fray");
        Path home = Downloads.kept("fray-jdk", folder -> buildJdk(jdk, jars, folder));
        ProcessBuilder fray = new ProcessBuilder(
                home.resolve("bin/java").toString(),
                "-agentpath:" + home.resolve(NATIVE_AGENT),
                "-javaagent:" + jarIn(jars, "fray-instrumentation-agent"),
                "-cp",
                jars.resolve("*").toString(),
                "org.pastalab.fray.core.MainKt",
                "--run-config=cli",
                "--clazz=" + Program.MAIN_CLASS,
                "--method=run",
                "--classpath=" + program.classPath(),
                "--output=" + program.folder().resolve("fray-report"),
                "--iter=" + Integer.MAX_VALUE,
                "--abort-thread-after-main-exit",
                // These two would cost it time in each game, and find nothing here.
                "--no-reset-class-loader",
                "--timeline-coverage=none");
        fray.command().addAll(search);
        return fray;
    }

    private static void buildJdk(Jdk jdk, Path jars, Path home) throws IOException, InterruptedException {
        if (jdk.version() != JDK) {
            throw new IOException("Fray needs JDK " + JDK + ", not " + jdk.home() + ". Set GRADER_JAVA_HOME.");
        }
        Path plugin = Downloads.jars("fray-jlink");
        String pluginPath = jarsIn(plugin).stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        Cost.of(new ProcessBuilder(
                jdk.home().resolve("bin/jlink").toString(),
                "-J-javaagent:" + jarIn(plugin, "fray-instrumentation-jdk"),
                "-J--module-path=" + pluginPath,
                "-J--class-path=" + pluginPath,
                "-J--add-modules=org.pastalab.fray.instrumentation.jdk",
                "--output=" + home,
                "--add-modules=java.se,jdk.unsupported",
                "--release-info=add:IMPLEMENTOR=Fray",
                "--fray-instrumentation"));
        try (FileSystem jar = FileSystems.newFileSystem(jarIn(jars, "fray-jvmti"))) {
            Files.copy(jar.getPath(NATIVE_AGENT), home.resolve(NATIVE_AGENT));
        }
    }

    private static Path jarIn(Path folder, String artifact) throws IOException {
        return jarsIn(folder).stream()
                .filter(jar -> jar.getFileName().toString().startsWith(artifact))
                .findFirst()
                .orElseThrow(() -> new IOException(folder + " has no " + artifact));
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> jars = Files.list(folder)) {
            return jars.sorted().toList();
        }
    }
}
