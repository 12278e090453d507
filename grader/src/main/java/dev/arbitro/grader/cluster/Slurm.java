package dev.arbitro.grader.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Submits shell scripts as Slurm jobs.
 *
 * @param scripts the folder of the scripts and their logs
 * @param options the instructor's own, for each call of {@code sbatch}
 */
public record Slurm(Path scripts, List<String> options) {
    private static final Pattern JOB_ID = Pattern.compile("^\\d+", Pattern.MULTILINE);

    /** The exit code is the job's own only if {@code sbatch} was told to wait. */
    public record Job(String id, int exit) {}

    /** Runs a command in the present folder, which the nodes must see under the same path. */
    public static AtomicFile.Content script(List<String> command) {
        return scriptOf(quoted(command));
    }

    /** The same for a job array, each task of which takes one shard. */
    public static AtomicFile.Content scriptOfAShard(List<String> command, int shards) {
        return scriptOf(quoted(command) + " --shard \"$SLURM_ARRAY_TASK_ID/" + shards + "\"");
    }

    /** Takes the name of a script without its {@code .sh}. */
    public Job submit(String name, String... ownOptions) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("sbatch", "--parsable", "--job-name=arbitro-" + name));
        command.addAll(options);
        command.addAll(List.of(ownOptions));
        command.add(name + ".sh");
        Process process;
        try {
            process = new ProcessBuilder(command)
                    .directory(scripts.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException absent) {
            throw new BadInput(
                    "Slurm's sbatch is not on the PATH. The scripts that it would submit are in " + scripts + ".");
        }
        Matcher id = JOB_ID.matcher(new String(process.getInputStream().readAllBytes(), UTF_8));
        int exit = process.waitFor();
        if (!id.find()) {
            throw new BadInput("sbatch did not accept " + scripts.resolve(name + ".sh") + ".");
        }
        return new Job(id.group(), exit);
    }

    private static AtomicFile.Content scriptOf(String command) {
        String folder = quoted(List.of(Path.of("").toAbsolutePath().toString()));
        return AtomicFile.Content.ofLines(List.of("#!/bin/sh", "cd " + folder + " || exit 3", "exec " + command));
    }

    private static String quoted(List<String> words) {
        return words.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
