package dev.arbitro.grader.kit;

import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.project.Project;
import dev.arbitro.host.project.ProjectAssignment;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** A course project as students get it: without hidden tests and examples, and with a grader of its own. */
public final class ProjectStarter {
    public static final String GUIDE = "GRADING.md";

    private ProjectStarter() {}

    public static FileSet of(Home home, LoadedAssignment loaded, Policy policy) throws IOException {
        ProjectAssignment assignment = (ProjectAssignment) loaded.assignment();
        Project project = assignment.project();
        String id = project.id();
        CourseProject whole = CourseProject.packedIn(assignment)
                .orElseThrow(() -> new BadInput(
                        "This copy of " + id + " cannot make a starter. Name the folder of the course project."));
        PublicCourse shown = new PublicCourse(assignment, policy);
        CourseProject open = new CourseProject(id, HiddenTests.filesWithout(whole, policy), whole.courseFile());
        FileSet plugin =
                open.plugin(open.survey(), project.given()).only(path -> !path.startsWith(CourseProject.ORIGINAL));

        FileRepository repository = new FileRepository();
        Map<String, String> values = Map.of(
                "testkit",
                repository.addTestkit(home),
                "id",
                id,
                "java",
                Integer.toString(policy.java()),
                "jdk",
                Integer.toString(Math.max(policy.java(), Jdk.FIRST_WITH_VIRTUAL_THREADS)),
                "scenarios",
                shown.asMarkdown(),
                "libraries",
                librariesOf(open));
        boolean hasBuild =
                open.files().byPath().keySet().stream().anyMatch(path -> path.matches("pom\\.xml|build\\.gradle.*"));
        return home.template("project", Map.of())
                .putAll("", home.template("launchers", values))
                .putAll("", home.template("course-starter", values).only(path -> !hasBuild || !path.equals("pom.xml")))
                .putAll("", open.files())
                .putAll(Starter.TOOLS, home.copyFor(loaded, List.of()))
                .putAll(Starter.TOOLS + "repository/", repository.files())
                .put(Starter.TOOLS + "assignments/" + id + ".jar", plugin.zipped())
                .put(Starter.TOOLS + "assignments/" + id + ".yml", shown.asCourseFile());
    }

    private static String librariesOf(CourseProject project) {
        return project.files().byPath().keySet().stream()
                .filter(path -> path.matches("lib/.*\\.jar"))
                .map(jar -> """
                        <dependency>
                          <groupId>lib</groupId>
                          <artifactId>%s</artifactId>
                          <version>1</version>
                          <scope>system</scope>
                          <systemPath>${project.basedir}/%s</systemPath>
                        </dependency>
                        """.formatted(jar.replaceAll("\\W", "-"), StringEscapeUtils.escapeXml10(jar))
                        .indent(4))
                .collect(Collectors.joining());
    }
}
