package dev.arbitro.spi;

import java.util.List;
import org.pf4j.ExtensionPoint;

/**
 * An exercise, as the extension of a PF4J plugin.
 *
 * <p>The plugin may carry examples for {@code grader check}: a folder of sources for each under {@code examples/}, and
 * their verdicts in {@code examples/expected.tsv}. It may also carry the reference solution's classes, with their index
 * of extensions, under {@code reference/}. Commands run on those, and so do scenarios that grade only some parts.
 */
public interface Assignment extends ExtensionPoint {
    /** The name on the command line. It must be the plugin's id too, so that the plugin can be started alone. */
    String id();

    /** One line for {@code grader list}. */
    String title();

    /**
     * The parts of the exercise: interfaces that a submission implements, one class for each. It can use their
     * packages and the JDK. A submission may leave parts out, and loses only the scenarios that grade them.
     */
    List<Class<? extends ExtensionPoint>> contracts();

    /** In the order in which they run. A prerequisite comes before the scenarios that need it. */
    List<Scenario> scenarios();

    Rubric rubric();

    default List<Command> commands() {
        return List.of();
    }
}
