package dev.arbitro.host.worker;

import dev.arbitro.engine.rewrite.ClassFiles;
import dev.arbitro.engine.rewrite.Program;
import dev.arbitro.engine.rewrite.Role;
import dev.arbitro.host.junit.Surroundings;
import dev.arbitro.host.junit.TestMethod;
import dev.arbitro.host.project.Project;
import dev.arbitro.host.project.ProjectAssignment;
import dev.arbitro.host.project.ProjectJar;
import dev.arbitro.host.project.TestLibraries;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Kind;
import dev.arbitro.spi.Scenario;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A submission to a course project. The worker's own folder holds the project's libraries and fixtures. */
final class ProjectSubmission implements LoadedSubmission {
    private final ProjectAssignment assignment;
    private final int digest;
    private final Map<String, String> broken;
    private final Program program;
    private final ClassLoader scheduled;

    ProjectSubmission(ProjectAssignment assignment, Path jar, int digest) throws IOException {
        ProjectJar compiled = ProjectJar.read(jar);
        Path folder = Path.of("").toAbsolutePath();
        List<Path> libraries = ProjectAssignment.librariesIn(folder);
        Map<String, byte[]> supplied =
                ClassFiles.read(Stream.concat(TestLibraries.scheduledJars().stream(), libraries.stream())
                        .toList());
        supplied.putAll(compiled.supplied());
        Program.Host host = SizedTest.hostWith(new Fixtures(folder, libraries));
        this.assignment = assignment;
        this.digest = digest;
        this.broken = compiled.broken();
        // No class of the submission's takes the place of a library's.
        Map<String, byte[]> own = new TreeMap<>(compiled.submission());
        own.keySet().removeAll(supplied.keySet());
        this.program = Program.of(supplied, Role.SUPPLIED, host)
                .with(own, Role.SUBMISSION)
                .with(compiled.tests(), Role.TEST);
        this.scheduled = program.scheduled();
    }

    @Override
    public Assignment assignment() {
        return assignment;
    }

    @Override
    public ScenarioFacts test(Scenario scenario, Request.TestScenario request) {
        Project.Test test = assignment.test(scenario.id());
        List<TestMethod> methods = TestMethod.of(test, scheduled, Surroundings.SCHEDULED);
        if (methods.isEmpty()) {
            String source = test.classes().get(0).split("\\$", -1)[0];
            String reason = broken.getOrDefault(
                    source,
                    broken.values().stream().findFirst().orElse("The test does not compile with the submission."));
            return new ScenarioFacts(
                    test.id(),
                    test.description(),
                    Verdict.FAILED,
                    null,
                    0,
                    false,
                    false,
                    List.of(Finding.unrepeatable(Kind.EXCEPTION, Severity.ERROR, null, reason, null)));
        }
        return sized(test, methods).test(request.seed(), request.effort(), request.staleReads());
    }

    @Override
    public Planned forReplay(Scenario scenario) {
        Project.Test test = assignment.test(scenario.id());
        return sized(test, TestMethod.of(test, scheduled, Surroundings.SCHEDULED))
                .plan(Effort.DEEP);
    }

    private SizedTest sized(Project.Test test, List<TestMethod> methods) {
        return new SizedTest(test, digest, methods, scheduled, program::live);
    }

    /** Shows a program the test libraries, and of all resources only the project's own. */
    private static final class Fixtures extends URLClassLoader {

        Fixtures(Path folder, List<Path> libraries) throws IOException {
            super(new URL[0], Fixtures.class.getClassLoader());
            addURL(folder.resolve("src/test/resources").toUri().toURL());
            addURL(folder.resolve("src/main/resources").toUri().toURL());
            for (Path library : libraries) {
                addURL(library.toUri().toURL());
            }
        }

        @Override
        public @Nullable URL getResource(String name) {
            return findResource(name);
        }

        @Override
        public Enumeration<URL> getResources(String name) throws IOException {
            return findResources(name);
        }
    }
}
