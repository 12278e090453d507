package dev.arbitro.host.worker;

import dev.arbitro.engine.rewrite.ClassFiles;
import dev.arbitro.engine.rewrite.Program;
import dev.arbitro.engine.rewrite.Role;
import dev.arbitro.host.junit.Surroundings;
import dev.arbitro.host.junit.TestMethod;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.project.Project;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.ScenarioFacts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The tests of a user's own build. Its other folders hold the code under test, and its jars are supplied. */
final class OwnTests {
    /** A token is pasted into the test and outlives the mend, so it must fit any version of the code. */
    private static final int ANY_VERSION = 0;

    private final String tests;
    private final Program program;
    private final ClassLoader scheduled;

    OwnTests(Request.ExploreTest request) throws IOException {
        this.tests = request.tests();
        this.program = Program.of(
                        classesIn(request, Files::isRegularFile),
                        Role.SUPPLIED,
                        SizedTest.hostWith(OwnTests.class.getClassLoader()))
                .withOwn(classesIn(request, Files::isDirectory), Role.TRUSTED)
                .withOwn(ClassFiles.read(List.of(Path.of(tests))), Role.TEST);
        this.scheduled = program.scheduled();
    }

    boolean have(Request.ExploreTest request) {
        return tests.equals(request.tests());
    }

    /** A token that shows nothing any more leaves the test to an ordinary search. */
    ScenarioFacts explore(Request.ExploreTest request) throws InvalidSubmission {
        String type = request.classes().get(request.classes().size() - 1);
        String id = type.substring(type.lastIndexOf('.') + 1) + "." + request.method();
        Project.Test test =
                new Project.Test(id, request.classes(), request.method(), List.of(), "", "", null, false, false);
        List<TestMethod> methods = TestMethod.of(test, scheduled, Surroundings.SCHEDULED);
        if (methods.isEmpty()) {
            throw new InvalidSubmission(id
                    + " needs a class that is not on the class path. A parameterized test needs JUnit 5.13 or newer.");
        }
        Optional<Token> token = Token.parse(request.token());
        if (token.isEmpty() && !request.token().isEmpty()) {
            throw new InvalidSubmission("The replay token is incomplete. Copy all of it, or leave it out.");
        }
        SizedTest sized = new SizedTest(test, ANY_VERSION, methods, scheduled, program::live);
        Trial trial = sized.plan(Effort.NORMAL).trial();
        return token.filter(trial::fits)
                .flatMap(trial::follow)
                .orElseGet(() -> sized.test(request.seed(), Effort.NORMAL, true));
    }

    private static Map<String, byte[]> classesIn(Request.ExploreTest request, Predicate<Path> kind) throws IOException {
        return ClassFiles.read(
                request.classPath().stream().map(Path::of).filter(kind).toList());
    }
}
