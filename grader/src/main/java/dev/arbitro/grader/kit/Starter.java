package dev.arbitro.grader.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.intake.Jars;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.host.launch.Jdk;
import dev.arbitro.spi.Assignment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pf4j.Extension;

/** The Maven project from which a student begins. */
public final class Starter {
    /** Hidden, so that grading the whole project passes over it. */
    static final String TOOLS = ".arbitro/";

    static final String CONTRACT = TOOLS + "contract/";
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

    private Starter() {}

    public static FileSet of(Home home, LoadedAssignment loaded, Policy policy) throws IOException {
        String id = loaded.assignment().id();
        FileSet plugin = FileSet.inJar(loaded.catalogue().jarOf(id));
        FileSet skeleton = plugin.under("examples/starter/");
        if (skeleton.byPath().isEmpty()) {
            throw new BadInput("The assignment " + id + " has no examples/starter, from which a starter is made.");
        }
        PublicCourse shown = new PublicCourse(loaded.assignment(), policy);
        FileSet contractSources = contractOf(loaded.assignment(), "sources/");
        FileSet statement = statementOf(plugin.under("statement/"), shown, contractSources);
        FileRepository repository = new FileRepository();
        Map<String, String> values = Map.ofEntries(
                entry("id", id),
                entry("title", loaded.assignment().title()),
                entry("java", Integer.toString(policy.java())),
                entry("jdk", Integer.toString(Math.max(policy.java(), Jdk.FIRST_WITH_VIRTUAL_THREADS))),
                entry(
                        "contract",
                        repository.add(id + "-contract", contractOf(loaded.assignment(), ""), contractSources)),
                entry("libraries", librariesAsDependencies()),
                entry("pf4j", Artifact.of(Jars.of(Extension.class)).version()),
                entry("testkit", repository.addTestkit(home)),
                entry("statement", linksTo(statement)),
                entry("commands", StarterCommands.rowsOf(loaded.assignment())),
                entry("scenarios", shown.asMarkdown()));
        return home.template("project", Map.of())
                .putAll("", home.template("launchers", values))
                .putAll("", home.template("starter", values))
                .putAll("src/main/java/", byPackage(skeleton))
                .putAll("statement/", statement)
                .putAll(TOOLS, home.copyFor(loaded, List.of("examples/", "reference/", "statement/")))
                .put(TOOLS + "assignments/" + id + ".yml", shown.asCourseFile())
                .putAll(TOOLS + "repository/", repository.files())
                .putAll(CONTRACT, contractSources);
    }

    private static String librariesAsDependencies() throws IOException {
        StringBuilder dependencies = new StringBuilder();
        for (Path jar : Jars.librariesOfSubmissions()) {
            dependencies.append(Artifact.of(jar).asProvidedDependency().indent(4));
        }
        return dependencies.toString().strip();
    }

    /** The files of the contracts' packages alone, from a folder of the jars that hold them. */
    private static FileSet contractOf(Assignment assignment, String folder) throws IOException {
        FileSet files = new FileSet();
        for (Class<?> contract : assignment.contracts()) {
            if (contract.getPackageName().equals(assignment.getClass().getPackageName())) {
                throw new BadInput(contract.getName() + " must not be in the package of the assignment's own classes,"
                        + " because students get all of its package.");
            }
            String own = contract.getPackageName().replace('.', '/') + "/";
            files.putAll(
                    own, FileSet.inJar(Jars.of(contract)).under(folder + own).only(name -> !name.contains("/")));
        }
        return files;
    }

    private static FileSet statementOf(FileSet pages, PublicCourse shown, FileSet contract) {
        Statement statement = new Statement(
                shown.withheld(),
                contract.byPath().keySet(),
                Set.copyOf(pages.byPath().keySet()));
        pages.only(path -> path.endsWith(".md"))
                .byPath()
                .forEach((path, content) -> pages.put(path, statement.fit(new String(content, UTF_8))));
        return pages;
    }

    /** Each page by its first heading, which is in its own language. */
    private static String linksTo(FileSet statement) {
        return statement.only(path -> path.endsWith(".md")).byPath().entrySet().stream()
                .sorted(Comparator.comparingInt(page -> page.getKey().length()))
                .map(page -> "- [%s](statement/%s)\n"
                        .formatted(
                                new String(page.getValue(), UTF_8)
                                        .lines()
                                        .findFirst()
                                        .orElse(page.getKey())
                                        .replaceFirst("^#+ *", ""),
                                page.getKey().replace(" ", "%20")))
                .collect(Collectors.joining());
    }

    /** An example may lie flat, but an IDE wants each source in the folder of its package. */
    private static FileSet byPackage(FileSet sources) {
        FileSet placed = new FileSet();
        sources.byPath().forEach((path, content) -> {
            Matcher declared = PACKAGE.matcher(new String(content, UTF_8));
            String folder = declared.find() ? declared.group(1).replace('.', '/') + "/" : "";
            placed.put(folder + path.substring(path.lastIndexOf('/') + 1), content);
        });
        return placed;
    }
}
