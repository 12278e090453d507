package dev.arbitro.host.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.spi.Assignment;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.pf4j.Extension;

/** Packs a submission's classes into a PF4J jar with a manifest and an index, whatever it was handed in as. */
public final class PluginJar {
    public static final String INDEX = "META-INF/extensions.idx";

    private static final String EXTENSION = Type.getDescriptor(Extension.class);
    private static final int CLASS_VERSION_OF_JAVA_0 = 44;

    private final Map<String, byte[]> classes = new TreeMap<>();
    private final Map<String, ClassNode> outlines = new TreeMap<>();
    private final List<String> notes = new ArrayList<>();

    private PluginJar() {}

    /**
     * Returns notes for the submission's author.
     *
     * @param classes class files by the names of their files
     * @param indexed the classes that the submission's own index names
     * @param jdk the version of the JDK that will run it
     */
    public static List<String> write(
            Path jar, Map<String, byte[]> classes, Set<String> indexed, Assignment assignment, int jdk)
            throws InvalidSubmission, IOException {
        PluginJar plugin = new PluginJar();
        for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
            ClassNode outline = outline(entry.getKey(), entry.getValue(), jdk);
            plugin.outlines.put(outline.name, outline);
            plugin.classes.put(outline.name, entry.getValue());
        }
        Set<String> extensions = new TreeSet<>();
        for (Class<?> contract : assignment.contracts()) {
            plugin.implementationOf(contract, indexed).ifPresent(extensions::add);
        }
        if (extensions.isEmpty()) {
            throw plugin.implementsNoneOf(assignment);
        }
        plugin.pack(jar, extensions);
        return plugin.notes;
    }

    /** The least with which PF4J loads a jar. */
    public static Manifest manifestOf(String pluginId) {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Plugin-Id", pluginId);
        manifest.getMainAttributes().putValue("Plugin-Version", "1.0.0");
        return manifest;
    }

    private static ClassNode outline(String name, byte[] code, int jdk) throws InvalidSubmission {
        try {
            int java = ByteBuffer.wrap(code).getShort(6) - CLASS_VERSION_OF_JAVA_0;
            if (ByteBuffer.wrap(code).getInt() == 0xCAFEBABE && java > jdk) {
                throw new InvalidSubmission(name + " was compiled for Java " + java + ", but submissions run on Java "
                        + jdk + " here. Compile with --release 17.");
            }
            ClassNode node = new ClassNode();
            new ClassReader(code).accept(node, ClassReader.SKIP_CODE);
            return node;
        } catch (RuntimeException malformed) {
            throw new InvalidSubmission(name + " is not a valid class file.");
        }
    }

    private InvalidSubmission implementsNoneOf(Assignment assignment) {
        String wanted = assignment.contracts().stream().map(Class::getName).collect(Collectors.joining(" or "));
        String found =
                outlines.keySet().stream().limit(5).map(PluginJar::binaryName).collect(Collectors.joining(", "));
        return new InvalidSubmission(
                "No class implements " + wanted + ". Found: " + (found.isEmpty() ? "no classes" : found) + ".");
    }

    private Optional<String> implementationOf(Class<?> contract, Set<String> indexed) throws InvalidSubmission {
        List<ClassNode> all = outlines.values().stream()
                .filter(node -> (node.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) == 0)
                .filter(node -> inherits(outlines, node.name, Type.getInternalName(contract), new HashSet<>()))
                .toList();
        List<ClassNode> declared = declaredAmong(all, indexed);
        List<ClassNode> named =
                all.stream().filter(node -> node.outerClass == null).toList();
        List<String> candidates = (!declared.isEmpty() ? declared : named.isEmpty() ? all : named)
                .stream().map(node -> binaryName(node.name)).toList();
        if (candidates.isEmpty()) {
            notes.add("No class implements " + contract.getName() + ", so the scenarios that grade it earn nothing.");
            return Optional.empty();
        }
        if (candidates.size() > 1) {
            throw new InvalidSubmission("More than one class implements " + contract.getSimpleName() + ": "
                    + String.join(", ", candidates) + ". Mark only the one to be graded with @Extension.");
        }
        if (declared.isEmpty()) {
            notes.add(candidates.get(0) + " is not marked @Extension. It was graded as the one class that implements "
                    + contract.getSimpleName() + ".");
        } else if (named.size() > 1) {
            notes.add(candidates.get(0) + " was graded, of the " + named.size() + " classes that implement "
                    + contract.getSimpleName() + ", because it is the one marked @Extension.");
        }
        return Optional.of(candidates.get(0));
    }

    /**
     * {@code @Extension} is inherited, so PF4J's index also names a draft that extends the answer. A class that is
     * marked itself therefore comes first.
     */
    private List<ClassNode> declaredAmong(List<ClassNode> all, Set<String> indexed) {
        Predicate<ClassNode> isIndexed = node -> indexed.contains(binaryName(node.name));
        return Stream.<Predicate<ClassNode>>of(
                        node -> isAnnotated(node) || (isIndexed.test(node) && !inheritsAnnotation(node)),
                        isIndexed,
                        node -> node.outerClass == null && inheritsAnnotation(node))
                .map(claim -> all.stream().filter(claim).toList())
                .filter(claimed -> !claimed.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The limit is for class files that extend each other. */
    private boolean inheritsAnnotation(ClassNode node) {
        return Stream.iterate(superclassOf(node), Optional::isPresent, parent -> parent.flatMap(this::superclassOf))
                .limit(outlines.size())
                .flatMap(Optional::stream)
                .anyMatch(PluginJar::isAnnotated);
    }

    private Optional<ClassNode> superclassOf(ClassNode node) {
        return Optional.ofNullable(node.superName).map(outlines::get);
    }

    static boolean inherits(Map<String, ClassNode> outlines, String name, String contract, Set<String> seen) {
        ClassNode node = outlines.get(name);
        return name.equals(contract)
                || (node != null
                        && seen.add(name)
                        && Stream.concat(Stream.ofNullable(node.superName), node.interfaces.stream())
                                .anyMatch(parent -> inherits(outlines, parent, contract, seen)));
    }

    private static boolean isAnnotated(ClassNode node) {
        return node.visibleAnnotations != null
                && node.visibleAnnotations.stream().anyMatch(annotation -> annotation.desc.equals(EXTENSION));
    }

    private void pack(Path jar, Set<String> extensions) throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifestOf("submission"))) {
            out.putNextEntry(new JarEntry(INDEX));
            out.write(String.join("\n", extensions).getBytes(UTF_8));
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey() + ".class"));
                out.write(entry.getValue());
            }
        }
    }

    private static String binaryName(String internalName) {
        return internalName.replace('/', '.');
    }
}
