import dev.arbitro.testkit.Scenarios;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The course's public scenarios, one test each. */
class ScenariosTest {
    @TestFactory
    List<DynamicTest> scenarios() throws Exception {
        return Scenarios.of("{{id}}", Path.of(".arbitro")).testsOf(Path.of("src/main/java"));
    }
}
