package dev.arbitro.benchmark.peers;

import dev.arbitro.benchmark.course.Classroom;
import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Peak;
import dev.arbitro.benchmark.tool.Example;
import dev.arbitro.benchmark.tool.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What a submission costs in a class, beside what an ordinary autograder would spend on it. */
final class ClassCost {
    private static final double SECONDS_OF_STRESS = 2;

    private final Bench bench;
    private final List<Cost> compilations = new ArrayList<>();
    private final List<Cost> stressTests = new ArrayList<>();

    ClassCost(Bench bench) {
        this.bench = bench;
    }

    List<Target> measure(int size) throws IOException, InterruptedException {
        List<Example> students = Example.spread(Example.all(), size);
        System.out.printf(
                "%nSeconds a submission in a class of %d, of which %d are right%n",
                size, students.stream().filter(Example::isRight).count());
        List<Map<String, String>> submissions = new ArrayList<>();
        for (Example student : students) {
            submissions.add(student.sources());
        }
        Classroom classroom = Classroom.write(Files.createTempDirectory(bench.scratch(), "class"), submissions);

        // The machine's speed may change while the class is graded.
        timeAutograder(students);
        Cost grading = classroom.grade(size, new Peak()).sharedAmong(size);
        timeAutograder(students);

        Cost javac = Cost.medianOf(compilations);
        Cost stressed = javac.plus(Cost.medianOf(stressTests));
        System.out.printf("%9s %9s%n", "clock", "processor");
        print(grading, "grader grade, with reports and exports");
        print(javac, "one javac call");
        print(stressed, "javac and 2 s of stress");
        List<Target> targets = new ArrayList<>(ratios(grading, javac, "one javac call", 1, 2));
        targets.addAll(ratios(grading, stressed, "javac and 2 s of stress", 0.5, 0.5));
        targets.addAll(misjudged(students, classroom.withFullMarks()));
        return targets;
    }

    /** The stress loop plays a right answer, on which it lasts its whole time. */
    private void timeAutograder(List<Example> students) throws IOException, InterruptedException {
        Program right = bench.programOf(Bench.USUAL);
        for (Example student : Example.spread(students, bench.rounds())) {
            compilations.add(
                    Cost.of(bench.programOf(student).javac(bench.tools().jdk())));
            stressTests.add(Cost.ofRunningFor(SECONDS_OF_STRESS, bench.tools().stress(right)));
        }
    }

    private static List<Target> ratios(Cost grading, Cost rival, String name, double mostOnTheClock, double most) {
        String what = "class: a submission / " + name;
        return List.of(
                new Target(
                        what + ", on the clock",
                        grading.seconds() / rival.seconds(),
                        Target.Side.AT_MOST,
                        mostOnTheClock),
                new Target(
                        what + ", in processor time",
                        grading.processorSeconds() / rival.processorSeconds(),
                        Target.Side.AT_MOST,
                        most));
    }

    private static List<Target> misjudged(List<Example> students, Set<Integer> withFullMarks) {
        List<Example> misjudged = IntStream.range(0, students.size())
                .filter(index -> students.get(index).isRight() != withFullMarks.contains(index + 1))
                .mapToObj(students::get)
                .toList();
        misjudged.stream().distinct().forEach(example -> System.out.println("misjudged: " + example.name()));
        long failed = misjudged.stream().filter(Example::isRight).count();
        return List.of(
                new Target(
                        "class: wrong submissions not caught",
                        (double) (misjudged.size() - failed),
                        Target.Side.AT_MOST,
                        0),
                new Target("class: right submissions failed", (double) failed, Target.Side.AT_MOST, 0));
    }

    private static void print(Cost cost, String what) {
        System.out.printf("%9.2f %9.2f  %s%n", cost.seconds(), cost.processorSeconds(), what);
    }
}
