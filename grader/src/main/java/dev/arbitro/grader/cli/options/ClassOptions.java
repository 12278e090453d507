package dev.arbitro.grader.cli.options;

import dev.arbitro.grader.gradebook.ClassRegister;
import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.grader.intake.Intake;
import dev.arbitro.grader.intake.Origin;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.result.Provenance;
import dev.arbitro.grader.session.Delivery;
import dev.arbitro.grader.session.GradingSession;
import dev.arbitro.grader.store.CourseFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What to grade, and how: all that {@code grade} and {@code slurm} have in common. */
public final class ClassOptions {
    /** The inputs of a grading, already checked. It keeps the downloads open until it is closed. */
    public record Prepared(
            LoadedAssignment loaded,
            CourseFiles courseFiles,
            Policy policy,
            Provenance provenance,
            Delivery delivery,
            List<Handin> handins,
            Intake intake)
            implements Closeable {
        @Override
        public void close() throws IOException {
            intake.close();
        }
    }

    @Parameters(index = "0", paramLabel = "ASSIGNMENT")
    private String assignment = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "PATH")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Keeps results and reports here, and grades only what has changed.")
    private @Nullable Path out;

    @Option(names = "--single", description = "Takes each PATH as one submission, whatever it holds.")
    private boolean single;

    @Mixin
    private GradingOptions grading = new GradingOptions();

    @Mixin
    private CourseFilesOptions files = new CourseFilesOptions();

    @Mixin
    private DeliveryOptions outputs = new DeliveryOptions();

    public List<Path> paths() {
        return paths;
    }

    public @Nullable Path out() {
        return out;
    }

    public GradingOptions grading() {
        return grading;
    }

    /** An id, or the folder of a course project. */
    public String assignment() {
        return assignment;
    }

    public Prepared prepare() throws IOException, InterruptedException {
        return prepare(Installation.load(assignment));
    }

    public Prepared prepare(LoadedAssignment loaded) throws IOException, InterruptedException {
        paths.forEach(WrongCall::existing);
        // Refuses a wrong --jobs before any work is done.
        grading.jobs(1);
        CourseFiles courseFiles = files.read();
        Policy policy = GradingSession.policyOf(courseFiles, loaded);
        GradingSession.requireWorkersFor(policy, loaded);
        Delivery delivery = outputs.prepare(courseFiles, policy);
        Set<Path> own = Stream.of(files.files(), delivery.files(), Stream.ofNullable(out))
                .flatMap(each -> each.map(ClassOptions::absolute))
                .collect(Collectors.toSet());
        if (out != null && paths.stream().map(ClassOptions::absolute).anyMatch(absolute(out)::equals)) {
            throw new WrongCall("--out must not be the folder of submissions itself. A folder inside it will do.");
        }
        Intake intake = new Intake(loaded.assignment(), path -> own.contains(absolute(path)), Installation::note);
        List<Handin> handins = intake.find(paths, single);
        Map<String, Origin> origins = new LinkedHashMap<>();
        handins.forEach(handin -> origins.put(handin.id(), handin.origin()));
        // Read only to refuse a faulty table now, and not after the class has been graded.
        ClassRegister.read(origins, courseFiles, policy);
        return new Prepared(
                loaded,
                courseFiles,
                policy,
                grading.provenance(loaded, policy.seed(), policy.effort()),
                delivery,
                handins,
                intake);
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
