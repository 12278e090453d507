package dev.arbitro.grader.installation;

import static java.util.Objects.requireNonNull;

import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.input.Document;
import dev.arbitro.grader.input.Value;
import dev.arbitro.grader.input.Words;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.intake.Jars;
import dev.arbitro.grader.kit.CourseProject;
import dev.arbitro.grader.kit.Home;
import dev.arbitro.grader.result.Provenance;
import dev.arbitro.host.launch.ClassPath;
import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.launch.Sandbox;
import dev.arbitro.host.plugin.Catalogue;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.result.Effort;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** What the grader finds around itself: its assignments, and a JDK and a sandbox for its workers. */
public final class Installation {
    private static final String JDK_VARIABLE = "GRADER_JAVA_HOME";
    private static final String SANDBOX_VARIABLE = "GRADER_SANDBOX";
    private static final Map<String, String> PROJECT_FOLDERS = new ConcurrentHashMap<>();
    private static final Set<String> NOTED = ConcurrentHashMap.newKeySet();
    private static @Nullable String ownBuild;

    private Installation() {}

    /** The folder {@code assignments} beside the grader's jar. */
    public static Catalogue catalogue() {
        return new Catalogue(home().folder().resolve("assignments"));
    }

    public static Home home() {
        return new Home(requireNonNull(Jars.of(Installation.class).getParent()));
    }

    public static List<String> ids() {
        return catalogues()
                .flatMap(catalogue -> catalogue.ids().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Takes an id, or the folder of a course project. */
    public static LoadedAssignment load(String name) {
        return catalogues()
                .filter(each -> each.ids().contains(name))
                .findFirst()
                .map(catalogue -> load(catalogue, name, catalogue.folder().resolve(name + ".yml")))
                .orElseGet(() -> loadProject(name));
    }

    /** Takes a folder of plugins. */
    public static LoadedAssignment loadFrom(Path folder, String id) {
        return load(new Catalogue(folder), id, folder.resolve(id + ".yml"));
    }

    /** Changes with the files from which the assignment of this name was loaded. */
    public static String editionOf(String name, LoadedAssignment loaded) throws IOException {
        return PROJECT_FOLDERS.containsValue(name)
                ? CourseProject.read(Path.of(name)).edition()
                : checksumOf(loaded.catalogue().jarsOf(name));
    }

    /** What names an assignment on this command line: its id, or the folder of a course project. */
    public static String nameOf(String id) {
        return PROJECT_FOLDERS.getOrDefault(id, id);
    }

    private static LoadedAssignment loadProject(String name) {
        Path folder = Path.of(name);
        if (!CourseProject.isOne(folder)) {
            throw new WrongCall(
                    Files.isDirectory(folder) && Words.hint(name, ids()).isEmpty()
                            ? name + " is no course project, because it has no folder src/test/java."
                            : "There is no assignment " + name + "." + Words.hint(name, ids())
                                    + " The assignments are: " + String.join(", ", ids()) + ".");
        }
        try {
            CourseProject project = CourseProject.read(folder);
            Path plugins = Files.createTempDirectory("arbitro-");
            plugins.toFile().deleteOnExit();
            Files.write(plugins.resolve(project.id() + ".jar"), project.plugin().zipped())
                    .toFile()
                    .deleteOnExit();
            PROJECT_FOLDERS.put(project.id(), name);
            return load(new Catalogue(plugins), project.id(), folder.resolve(CourseProject.COURSE_FILE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static LoadedAssignment load(Catalogue catalogue, String id, Path courseFile) {
        try {
            return new LoadedAssignment(catalogue, catalogue.start(id), workerJdk(), courseFile);
        } catch (Catalogue.NoAssignment broken) {
            throw new WrongCall(String.valueOf(broken.getMessage()));
        }
    }

    /** The default course file: a course project's own, or {@code ID.yml} beside the plugin, as a starter has it. */
    public static Document usualCourseFile(LoadedAssignment loaded) {
        return Files.exists(loaded.courseFile()) ? Document.read(loaded.courseFile()) : new Document("", "");
    }

    /** An external assignment hides a built-in one of the same id. */
    private static Stream<Catalogue> catalogues() {
        return Stream.concat(ExternalAssignments.catalogues(), Stream.of(catalogue()));
    }

    public static Jdk workerJdk() {
        String named = System.getenv(JDK_VARIABLE);
        if (named == null || named.isBlank()) {
            return Jdk.newestInstalled();
        }
        return Jdk.at(Path.of(named))
                .filter(jdk -> jdk.version() >= Jdk.OLDEST_SUPPORTED)
                .orElseThrow(() -> new WrongCall(JDK_VARIABLE + " is " + named + ", which is not the folder of a JDK "
                        + Jdk.OLDEST_SUPPORTED + " or newer."));
    }

    /** Returns the sandbox, and says on standard error if there is none or the JDK is a slow one. */
    public static Sandbox prepareWorkers(LoadedAssignment loaded) throws InterruptedException {
        adviseOn(loaded.jdk());
        return sandbox(loaded.jdk());
    }

    public static Sandbox sandbox(Jdk jdk) throws InterruptedException {
        String wish =
                Objects.requireNonNullElse(System.getenv(SANDBOX_VARIABLE), "").strip();
        String mode =
                new Value(wish.isEmpty() ? "auto" : wish, SANDBOX_VARIABLE).oneOf(List.of("auto", "required", "off"));
        Sandbox sandbox = mode.equals("off") ? new Sandbox(SANDBOX_VARIABLE + " is off") : Sandbox.tryOn(jdk);
        if (sandbox.obstacle() != null) {
            if (mode.equals("required")) {
                throw new WrongCall(SANDBOX_VARIABLE + " is required, but " + sandbox.obstacle() + ".");
            }
            note("no sandbox, because " + sandbox.obstacle()
                    + ". Only the allow-list of JDK calls keeps submissions from your files and the network.");
        }
        return sandbox;
    }

    /** A build is known by a checksum of its jars, so that any upgrade counts, whatever its version says. */
    public static Provenance provenance(LoadedAssignment loaded, long seed, Effort effort) throws IOException {
        return new Provenance(
                null,
                ownBuild(),
                checksumOf(loaded.catalogue().jarsOf(loaded.assignment().id())),
                seed,
                effort);
    }

    private static synchronized String ownBuild() throws IOException {
        if (ownBuild == null) {
            ownBuild = version() + "+" + checksumOf(ClassPath.OWN.entries());
        }
        return ownBuild;
    }

    public static String version() {
        return Installation.class.getPackage().getImplementationVersion();
    }

    /** Says something on standard error, once. */
    public static void note(String text) {
        if (NOTED.add(text)) {
            System.err.println("note: " + Plain.line(text));
        }
    }

    private static String checksumOf(List<Path> jars) throws IOException {
        CRC32 checksum = new CRC32();
        for (Path jar : jars.stream()
                .filter(Files::isRegularFile)
                .sorted(Comparator.comparing(Path::getFileName))
                .toList()) {
            try (InputStream in = new CheckedInputStream(Files.newInputStream(jar), checksum)) {
                in.transferTo(OutputStream.nullOutputStream());
            }
        }
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    public static void adviseOn(Jdk jdk) {
        if (jdk.version() < Jdk.FIRST_WITH_VIRTUAL_THREADS) {
            note("running on JDK " + jdk.version()
                    + ". A newer JDK (21 or later) is much faster and gives the same results: install one, or set "
                    + JDK_VARIABLE + ".");
        }
    }
}
