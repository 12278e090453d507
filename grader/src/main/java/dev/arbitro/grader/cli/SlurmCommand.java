package dev.arbitro.grader.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.arbitro.grader.store.AtomicFile;
import dev.arbitro.grader.store.ResultsFolder;
import dev.arbitro.host.launch.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code grader slurm}. */
@Command(
        name = "slurm",
        description = "Submits the shards of a class as a Slurm job array, and a job that merges them.")
final class SlurmCommand implements Callable<Integer> {
    private static final List<String> FOR_SHARDS =
            List.of("--out", "--seed", "--effort", "--course", "--roster", "--extensions", "--marks");
    private static final List<String> FOR_MERGE = List.of("--json", "--export", "--fail-under");

    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private ClassOptions options = new ClassOptions();

    @Option(names = "--shards", required = true, paramLabel = "N", description = "The tasks of the array.")
    private int shards;

    @Option(names = "--sbatch", paramLabel = "OPTION", description = "Goes to sbatch, as in --sbatch=--time=30.")
    private List<String> sbatchOptions = new ArrayList<>();

    @Option(names = "--wait", description = "Waits for the merge, prints its table, and exits as it does.")
    private boolean waits;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path out = options.out;
        if (out == null || shards < 1) {
            throw new WrongCall(
                    out == null
                            ? "slurm needs --out, in a place that all nodes share."
                            : "--shards must be at least 1, not " + shards + ".");
        }
        int cores = options.grading.jobs(1);
        try (ClassOptions.Prepared job = options.prepare();
                ResultsFolder folder = Sitting.open(out, job.course(), false)) {
            folder.forgetShards();
            folder.write(
                    "slurm/grade.sh",
                    script(gradeArguments(cores), " --shard \"$SLURM_ARRAY_TASK_ID/" + shards + "\""));
            folder.write(
                    "slurm/merge.sh",
                    script(Stream.concat(Stream.of("merge", out.toAbsolutePath().toString()), given(FOR_MERGE)), ""));
        }
        Path scripts = out.toAbsolutePath().resolve("slurm");
        Path log = scripts.resolve("merge.log");
        Files.deleteIfExists(log);
        String array = sbatch(
                        scripts, "grade", "--array=1-" + shards, "--cpus-per-task=" + cores, "--output=grade-%a.log")
                .id();
        Installation.note("submitted job array " + array + ". Its logs go to " + scripts + ".");
        // After any end, so that the merge can name a shard that failed.
        Job merge = sbatch(
                scripts,
                "merge",
                "--dependency=afterany:" + array,
                "--output=merge.log",
                waits ? "--wait" : "--begin=now");
        if (!waits) {
            System.out.println("Job " + merge.id() + " will merge the shards, and write its table to " + log + ".");
            return Exit.OK;
        }
        if (!Files.exists(log)) {
            throw new IOException("job " + merge.id() + ", which merges the shards, did not run");
        }
        Files.copy(log, System.out);
        return Math.min(merge.exit(), Exit.FAULT);
    }

    private record Job(String id, int exit) {}

    private Stream<String> gradeArguments(int cores) {
        Stream<String> positional = requireNonNull(spec).positionalParameters().stream()
                .flatMap(parameter -> parameter.originalStringValues().stream())
                .map(value -> value.startsWith("-") ? "./" + value : value);
        return Stream.of(Stream.of("grade"), positional, given(FOR_SHARDS), Stream.of("--jobs=" + cores))
                .flatMap(part -> part);
    }

    private Stream<String> given(List<String> names) {
        return names.stream()
                .flatMap(name -> requireNonNull(spec).findOption(name).originalStringValues().stream()
                        .map(value -> name + "=" + value));
    }

    /** Starts this very grader in this folder, so the nodes must see both, and its JDK, under the same paths. */
    private static AtomicFile.Content script(Stream<String> arguments, String unquoted) {
        Stream<String> grader = Stream.of(
                Jdk.own().java().toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        return AtomicFile.Content.ofLines(List.of(
                "#!/bin/sh",
                "cd " + quoted(Path.of("").toAbsolutePath().toString()) + " || exit 3",
                "exec "
                        + Stream.concat(grader, arguments)
                                .map(SlurmCommand::quoted)
                                .collect(Collectors.joining(" ")) + unquoted));
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    private Job sbatch(Path scripts, String name, String... own) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("sbatch", "--parsable", "--job-name=arbitro-" + name));
        command.addAll(sbatchOptions);
        command.addAll(List.of(own));
        command.add(name + ".sh");
        Process process;
        try {
            process = new ProcessBuilder(command)
                    .directory(scripts.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException absent) {
            throw new WrongCall(
                    "Slurm's sbatch is not on the PATH. The scripts that it would submit are in " + scripts + ".");
        }
        Matcher id = Pattern.compile("^\\d+", Pattern.MULTILINE)
                .matcher(new String(process.getInputStream().readAllBytes(), UTF_8));
        int exit = process.waitFor();
        if (!id.find()) {
            throw new WrongCall("sbatch did not accept " + scripts.resolve(name + ".sh") + ".");
        }
        return new Job(id.group(), exit);
    }
}
