package dev.arbitro.host.launch;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** What a JVM needs to run the engine. */
public final class JvmOptions {
    /** Without it, each thread of the program gets a real one. */
    static final String CONTINUATIONS = "--add-exports=java.base/jdk.internal.vm=ALL-UNNAMED";

    private static final List<String> OPTIONS = List.of(
            "-Xms128m",
            "-Xmx512m",
            // Room for the depth of calls at which the engine throws StackOverflowError itself.
            "-Xss16m",
            // One thread runs at a time.
            "-XX:+UseSerialGC",
            "-Djdk.virtualThreadScheduler.parallelism=1",
            "-Djdk.virtualThreadScheduler.maxPoolSize=1",
            // A hot exception would lose its message and its line.
            "-XX:-OmitStackTraceInFastThrow",
            // To forget the enum constants of the last run.
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            CONTINUATIONS,
            // Standard output is the channel.
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-XX:-UsePerfData",
            // Or PF4J's logger would search every jar for a provider.
            "-Dslf4j.provider=org.slf4j.nop.NOPServiceProvider",
            "-Dslf4j.internal.verbosity=ERROR",
            // A grade must not depend on the machine's settings.
            "-Dfile.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-Duser.timezone=UTC",
            "-Djava.awt.headless=true");

    private JvmOptions() {}

    /** How long a JVM will be busy. */
    public enum Life {
        /** Seconds, in which the optimising compiler costs more than it saves. */
        SHORT,
        LONG
    }

    /** Starts a class of this JVM's own class path. */
    public static ProcessBuilder command(Jdk jdk, Life life, Class<?> mainClass) {
        List<String> command = new ArrayList<>(List.of(jdk.java().toString()));
        command.addAll(OPTIONS);
        if (life == Life.SHORT) {
            command.add("-XX:TieredStopAtLevel=1");
        }
        command.addAll(new ClassArchive(jdk).jvmOptions());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass.getName()));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }

    public static List<Path> classPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList();
    }
}
