package dev.arbitro.benchmark.tool;

import dev.arbitro.benchmark.measure.Grader;
import dev.arbitro.host.launch.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A broken set, queue or stack, and each tool's test of it against a plain class. Both tools keep their defaults. */
public record Structure(Path source) {
    private static final String OURS = """
            import dev.arbitro.testkit.*;
            import java.util.*;

            class StructureTest {
                @org.junit.jupiter.api.Test @Explore
                void isLinearizable() throws Exception {
                    List<Integer> keys = List.of(1, 2, 3);
                    Linearizability.of(SUBJECT::new, %s<Integer>::new)%s.check();
                }
            }
            """;
    private static final String OUR_SET = """
            .operation("add", keys, SUBJECT::add, Set::add)
            .operation("remove", keys, SUBJECT::remove, Set::remove)
            .operation("contains", keys, SUBJECT::contains, Set::contains)""";
    private static final String OUR_LIST = """
            .voidOperation("put", keys, SUBJECT::put, Deque::%s).operation("take", SUBJECT::take, Deque::poll)""";

    private static final String THEIRS = """
            import java.util.*;
            import org.jetbrains.lincheck.datastructures.*;

            @Param(name = "key", gen = IntGen.class, conf = "1:3")
            public class StructureTest {
                %s

                public static void main(String[] none) {
                    new ModelCheckingOptions().sequentialSpecification(Plain.class).check(StructureTest.class);
                }
            }
            """;
    private static final String THEIR_SET = """
            final SUBJECT set = new SUBJECT();
            @Operation public boolean add(@Param(name = "key") int key) { return set.add(key); }
            @Operation public boolean remove(@Param(name = "key") int key) { return set.remove(key); }
            @Operation public boolean contains(@Param(name = "key") int key) { return set.contains(key); }
            public static class Plain {
                final Set<Integer> set = new TreeSet<>();
                public boolean add(int key) { return set.add(key); }
                public boolean remove(int key) { return set.remove(key); }
                public boolean contains(int key) { return set.contains(key); }
            }""";
    private static final String THEIR_LIST = """
            final SUBJECT items = new SUBJECT();
            @Operation public void put(@Param(name = "key") int item) { items.put(item); }
            @Operation public Integer take() { return items.take(); }
            public static class Plain {
                final Deque<Integer> items = new ArrayDeque<>();
                public void put(int item) { items.%s(item); }
                public Integer take() { return items.poll(); }
            }""";

    public static List<Structure> all() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("benchmark/structures"))) {
            return files.sorted().map(Structure::new).toList();
        }
    }

    public String name() {
        return String.valueOf(source.getFileName()).replace(".java", "");
    }

    /** Grades it as a course project, from source. */
    public ProcessBuilder underArbitro(Path scratch) throws IOException {
        Path project = scratch.resolve(name());
        write(project.resolve("src/main/java"), name(), "public class SUBJECT {}");
        write(
                project.resolve("src/test/java"),
                "StructureTest",
                isSet()
                        ? OURS.formatted("TreeSet", OUR_SET)
                        : OURS.formatted("ArrayDeque", OUR_LIST.formatted(insertion())));
        return Grader.command("grade", project.toString(), source.toString());
    }

    /** Compiles it now, and runs the model checker on the classes. */
    public ProcessBuilder underLincheck(Path scratch, Jdk jdk) throws IOException, InterruptedException {
        Path classes = scratch.resolve(name() + "-lincheck");
        Path test = write(
                classes, "StructureTest", THEIRS.formatted(isSet() ? THEIR_SET : THEIR_LIST.formatted(insertion())));
        Path jars = Downloads.jars("lincheck");
        String api;
        try (Stream<Path> all = Files.list(jars)) {
            api = all.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        }
        if (ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-g",
                                "-nowarn",
                                "-cp",
                                api,
                                "-d",
                                classes.toString(),
                                test.toString(),
                                source.toString())
                != 0) {
            throw new IOException(name() + " does not compile");
        }
        return new ProcessBuilder(jdk.java().toString(), "-cp", classes + File.pathSeparator + api, "StructureTest");
    }

    private boolean isSet() {
        return name().endsWith("Set");
    }

    private String insertion() {
        return name().endsWith("Stack") ? "addFirst" : "addLast";
    }

    private Path write(Path folder, String type, String template) throws IOException {
        return Files.writeString(
                Files.createDirectories(folder).resolve(type + ".java"), template.replace("SUBJECT", name()));
    }
}
