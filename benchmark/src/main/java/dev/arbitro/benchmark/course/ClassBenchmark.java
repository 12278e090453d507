package dev.arbitro.benchmark.course;

import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Peak;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/** Prints the fixed cost of a submission in classes of the sizes that are its arguments. */
public final class ClassBenchmark {
    /** The smallest course that still builds and runs each submission, so that what grows with a class stands out. */
    private static final String COURSE = """
            effort: quick
            only: three-robots
            sizes: {three-robots: {robots: 1, turns: 1}}
            scale: 30
            """;

    private ClassBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String right = Files.readString(Path.of("samples/robots/semaphore-arrays/Soluzione.java"));
        String deadlocking = right.replaceAll("\\S*release\\(\\);", ";");
        System.out.println("submissions  seconds  processor s  processor s each  grader's peak MB  unchanged, s");
        for (String size : arguments) {
            int count = Integer.parseInt(size);
            Path folder = Files.createTempDirectory("arbitro-class-");
            Classroom classroom = Classroom.write(
                    folder,
                    IntStream.rangeClosed(1, count)
                            .mapToObj(id -> Map.of("Soluzione.java", id % 4 == 0 ? deadlocking : right))
                            .toList());
            String course = "--course=" + Files.writeString(folder.resolve("course.yml"), COURSE);
            Peak memory = new Peak();
            Cost first = classroom.grade(count, memory, course);
            Cost unchanged = classroom.grade(0, new Peak(), course);
            System.out.printf(
                    "%,11d  %7.0f  %11.0f  %16.2f  %16d  %12.1f%n",
                    count,
                    first.seconds(),
                    first.processorSeconds(),
                    first.sharedAmong(count).processorSeconds(),
                    memory.megabytes(),
                    unchanged.seconds());
            PathUtils.deleteDirectory(folder);
        }
    }
}
