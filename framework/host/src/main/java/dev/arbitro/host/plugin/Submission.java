package dev.arbitro.host.plugin;

import dev.arbitro.engine.rewrite.Program;
import dev.arbitro.spi.Assignment;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.pf4j.ExtensionPoint;
import org.pf4j.JarPluginManager;
import org.pf4j.PluginManager;

/**
 * A submission's plugin, in a worker. It has a plugin manager of its own, because every student keeps the starter's
 * plugin id. PF4J names the extensions; the engine's loaders define them, rewritten.
 */
public record Submission(Program program, Set<String> extensions) {
    public static Submission load(Path jar, Assignment assignment) throws InvalidSubmission, IOException {
        PluginManager plugins = new JarPluginManager(jar.toAbsolutePath().getParent());
        Set<String> extensions = plugins.getExtensionClassNames(plugins.loadPlugin(jar));
        Set<String> shared = new HashSet<>(Set.of(ExtensionPoint.class.getPackageName()));
        assignment.contracts().forEach(contract -> shared.add(contract.getPackageName()));
        Program program =
                new Program(Program.read(List.of(jar)), assignment.getClass().getClassLoader(), shared, true);
        Submission submission = new Submission(program, new TreeSet<>(extensions));
        submission.checkLoads();
        return submission;
    }

    public Parts scheduled() {
        return new Parts(program.scheduled(), extensions);
    }

    /** Each has its own static state. */
    public Parts live() {
        return new Parts(program.live(), extensions);
    }

    /** Links the extensions, which runs none of their code. */
    private void checkLoads() throws InvalidSubmission {
        for (String extension : extensions) {
            try {
                Constructor<?>[] constructors =
                        Class.forName(extension, false, program.live()).getDeclaredConstructors();
                if (Arrays.stream(constructors).noneMatch(constructor -> constructor.getParameterCount() == 0)) {
                    throw new InvalidSubmission(
                            extension + " needs a constructor without parameters, and must not be an inner class.");
                }
            } catch (NoClassDefFoundError | ClassNotFoundException e) {
                String missing = String.valueOf(e.getMessage()).replace('/', '.');
                throw new InvalidSubmission(extension + " needs the class " + missing
                        + ", which is in neither the submission nor the JDK.");
            } catch (LinkageError e) {
                throw new InvalidSubmission(extension + " cannot be loaded: its class file is not valid.");
            }
        }
    }
}
