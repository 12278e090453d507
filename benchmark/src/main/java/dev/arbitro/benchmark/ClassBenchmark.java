package dev.arbitro.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;

/**
 * Grades Moodle downloads of growing size through the launcher, and prints what each costs. It reads Linux's
 * {@code /proc}. Its arguments are the launcher, a right answer to robots, and the sizes.
 */
public final class ClassBenchmark {
    /** The smallest course that still builds and runs each submission, so that what grows with a class stands out. */
    private static final String COURSE = """
            effort: quick
            only: three-robots
            sizes: {three-robots: {robots: 1, turns: 1}}
            scale: 30
            """;

    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");
    private static final double TICKS_A_SECOND = 100;

    /** The processor time is that of the grader with its compilers and workers. The memory is its own. */
    private record Cost(double seconds, double processorSeconds, long peakMegabytes) {}

    private ClassBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String answer = Files.readString(Path.of(arguments[1]));
        System.out.println("submissions  seconds  processor s  processor s each  grader's peak MB  unchanged, s");
        for (String size : Arrays.copyOfRange(arguments, 2, arguments.length)) {
            int count = Integer.parseInt(size);
            Path folder = Files.createTempDirectory("arbitro-class-");
            writeClass(folder, count, answer);
            Cost first = grade(arguments[0], folder, count, count);
            Cost second = grade(arguments[0], folder, count, 0);
            System.out.printf(
                    "%,11d  %7.0f  %11.0f  %16.2f  %16d  %12.1f%n",
                    count,
                    first.seconds(),
                    first.processorSeconds(),
                    first.processorSeconds() / count,
                    first.peakMegabytes(),
                    second.seconds());
            PathUtils.deleteDirectory(folder);
        }
    }

    /** No two have the same code, and every fourth deadlocks. */
    private static void writeClass(Path folder, int count, String answer) throws IOException {
        List<String> worksheet =
                new ArrayList<>(List.of("Identifier,Full name,Grade,Last modified (grade),Feedback comments"));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("moodle.zip")))) {
            for (int id = 1; id <= count; id++) {
                String own = id % 4 == 0 ? answer.replaceAll("\\S*release\\(\\);", ";") : answer;
                zip.putNextEntry(new ZipEntry("Student " + id + "_" + id + "_assignsubmission_file/Soluzione.java"));
                zip.write(own.replace("mutex", "mutex" + id).getBytes(UTF_8));
                worksheet.add("Participant " + id + ",Student " + id + ",,-,");
            }
        }
        Files.write(folder.resolve("worksheet.csv"), worksheet);
        Files.writeString(folder.resolve("course.yml"), COURSE);
    }

    private static Cost grade(String launcher, Path folder, int count, int toRun)
            throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(launcher).toAbsolutePath().toString(),
                        "grade",
                        "robots",
                        "moodle.zip",
                        "--out=out",
                        "--course=course.yml",
                        "--roster=worksheet.csv",
                        "--export=moodle=filled.csv",
                        "--export=moodle-feedback=feedback.zip")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("GRADER_NO_BUILD", "1");
        double processorBefore = processorSecondsOfChildren();
        long start = System.nanoTime();
        Process grader = builder.start();
        long peak = 0;
        while (!grader.waitFor(100, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakMegabytesOf(grader));
        }
        String said = Files.readString(log);
        if (grader.exitValue() != 0
                || !said.contains("note: " + toRun + " of " + count)
                || !said.contains("\n" + count + " graded.")) {
            throw new IllegalStateException("the class was not graded as it should be: see " + log);
        }
        return new Cost((System.nanoTime() - start) / 1e9, processorSecondsOfChildren() - processorBefore, peak);
    }

    private static long peakMegabytesOf(Process process) {
        try {
            Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) >> 10 : 0;
        } catch (IOException justEnded) {
            return 0;
        }
    }

    /** Fields 16 and 17 count all descendants that have ended. */
    private static double processorSecondsOfChildren() throws IOException {
        String[] fields = Files.readString(Path.of("/proc/self/stat")).split(" ", -1);
        return (Long.parseLong(fields[15]) + Long.parseLong(fields[16])) / TICKS_A_SECOND;
    }
}
