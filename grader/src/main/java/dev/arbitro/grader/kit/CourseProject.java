package dev.arbitro.grader.kit;

import static java.util.Objects.requireNonNull;

import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.input.Document;
import dev.arbitro.grader.input.Value;
import dev.arbitro.grader.intake.Survey;
import dev.arbitro.grader.policy.CourseFile;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.plugin.PluginJar;
import dev.arbitro.host.project.Project;
import dev.arbitro.host.project.ProjectAssignment;
import dev.arbitro.host.result.Json;
import dev.arbitro.spi.TextFile;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;

/**
 * A lecturer's folder with a skeleton and JUnit tests, which is packed into a plugin. Its build file is never run.
 *
 * @param files by their paths in the folder
 */
public record CourseProject(String id, FileSet files, Document courseFile) {
    public static final String COURSE_FILE = "arbitro.yml";

    static final String SKELETON = "src/main/java/";
    static final String TESTS = "src/test/java/";
    /** The folder of the plugin that has the files for a starter. */
    static final String ORIGINAL = "original/";

    private static final String EXAMPLES = "examples/";
    /** Any other folder may hold a solution, and stays where it is. */
    private static final List<String> FOLDERS = List.of(
            SKELETON, TESTS, "src/main/resources/", "src/test/resources/", "lib/", EXAMPLES, "gradle/", ".mvn/");

    private static final int MOST_MEGABYTES = 100;

    public static boolean isOne(Path folder) {
        return Files.isDirectory(folder.resolve(TESTS));
    }

    public static CourseProject read(Path folder) throws IOException {
        List<Path> paths = new ArrayList<>();
        try (Stream<Path> top = Files.list(folder)) {
            top.filter(file -> !file.endsWith(COURSE_FILE) && isForStudents(String.valueOf(file.getFileName())))
                    .forEach(paths::add);
        }
        for (String inside : FOLDERS) {
            try (Stream<Path> all = Files.isDirectory(folder.resolve(inside))
                    ? Files.walk(folder.resolve(inside), FileVisitOption.FOLLOW_LINKS)
                    : Stream.empty()) {
                all.filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
                        .forEach(paths::add);
            }
        }
        paths.removeIf(path -> !Files.isRegularFile(path));
        if (paths.stream().mapToLong(path -> path.toFile().length()).sum() > (long) MOST_MEGABYTES << 20) {
            throw new BadInput(
                    folder + " is larger than the " + MOST_MEGABYTES + " MB that a course project may have.");
        }
        FileSet files = new FileSet();
        for (Path path : paths) {
            files.put(folder.relativize(path).toString().replace(File.separatorChar, '/'), Files.readAllBytes(path));
        }
        Document courseFile = Files.exists(folder.resolve(COURSE_FILE))
                ? Document.read(folder.resolve(COURSE_FILE))
                : new Document("", "");
        Optional<Value> named = CourseFile.assignmentIn(courseFile);
        if (named.isPresent() && !named.get().text().matches("\\w[\\w.-]*")) {
            throw named.get().isNot("a name of Latin letters, digits and hyphens");
        }
        String ofFolder = AssignmentProject.idOf(folder);
        return new CourseProject(
                named.map(Value::text).orElse(ofFolder.isEmpty() ? "project" : ofFolder), files, courseFile);
    }

    /** The project in a plugin, without examples and course file. A starter's plugin does not have it. */
    static Optional<CourseProject> packedIn(ProjectAssignment assignment) throws IOException {
        FileSet packed = FileSet.inJar(assignment.jar());
        return packed.under(ORIGINAL).byPath().isEmpty()
                ? Optional.empty()
                : Optional.of(new CourseProject(
                        assignment.id(),
                        packed.under(ORIGINAL).putAll("", packed.under(ProjectAssignment.FILES)),
                        new Document("", "")));
    }

    /** Changes with all that grading depends on. */
    public String edition() throws IOException {
        return DigestUtils.sha256Hex(files.only(path -> !path.startsWith(EXAMPLES))
                .put(COURSE_FILE, courseFile.text())
                .zipped());
    }

    public FileSet plugin() throws IOException {
        Survey survey = survey();
        if (survey.tests().isEmpty()) {
            throw new BadInput(
                    "The course project " + id + " has no JUnit test in src/test/java that is not disabled.");
        }
        return plugin(survey, CourseFile.givenIn(courseFile, survey.classes().keySet()));
    }

    FileSet plugin(Survey survey, List<String> given) throws IOException {
        FileSet plugin = new FileSet().putAll(ProjectAssignment.FILES, files.only(CourseProject::isNeededToRun));
        sources().forEach(plugin::put);
        given.forEach(name -> plugin.put(
                requireNonNull(survey.classes().get(name)),
                requireNonNull(survey.pinned().get(survey.classes().get(name)))));
        String basis = DigestUtils.sha256Hex(plugin.only(path -> !path.startsWith(ProjectAssignment.TESTS))
                .put("given", given.toString())
                .zipped());
        survey.pinned().forEach((path, text) -> {
            if (path.startsWith(ProjectAssignment.TESTS)) {
                plugin.put(path, text);
            }
        });
        Project project = new Project(
                id, survey.java(), survey.tests(), List.copyOf(survey.classes().keySet()), given, basis);
        return plugin.put(ProjectAssignment.MANIFEST, Json.line(project))
                .put("META-INF/MANIFEST.MF", manifest())
                .putAll(EXAMPLES, files.under(EXAMPLES))
                .putAll(ORIGINAL, files.only(path -> !path.startsWith(EXAMPLES) && !isNeededToRun(path)));
    }

    Survey survey() throws IOException {
        Path libraries = Files.createTempDirectory("arbitro-");
        try {
            files.only(path -> path.startsWith("lib/")).writeToNew(libraries);
            return Survey.of(sources(), ProjectAssignment.librariesIn(libraries));
        } catch (InvalidSubmission unusable) {
            throw new BadInput("The course project " + id + " cannot be used. " + unusable.getMessage());
        } finally {
            PathUtils.deleteDirectory(libraries);
        }
    }

    /** By their paths in the plugin. */
    SortedMap<String, String> sources() {
        SortedMap<String, String> sources = new TreeMap<>();
        Map.of(SKELETON, ProjectAssignment.SKELETON, TESTS, ProjectAssignment.TESTS)
                .forEach((folder, packed) -> files.under(folder)
                        .only(path -> path.endsWith(".java") && !path.endsWith("-info.java"))
                        .byPath()
                        .forEach((path, bytes) -> sources.put(packed + path, TextFile.decode(bytes))));
        return sources;
    }

    private byte[] manifest() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PluginJar.manifestOf(id).write(bytes);
        return bytes.toByteArray();
    }

    private static boolean isNeededToRun(String path) {
        return path.matches("(lib|src/(main|test)/resources)/.*");
    }

    /** Of the files at the top, where a lecturer may also keep a roster or a download. */
    private static boolean isForStudents(String name) {
        return name.matches(
                "(?i)readme.*|pom\\.xml|.*\\.gradle(\\.kts)?|gradle\\.properties|(gradlew|mvnw)(\\.\\w+)?|checkstyle\\.xml");
    }
}
