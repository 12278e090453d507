package dev.arbitro.grader.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.jdi.event.BreakpointEvent;
import dev.arbitro.grader.Grader;
import dev.arbitro.grader.Handins;
import dev.arbitro.host.launch.Jdk;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A student of {@code docs/students.md} fails, finds the mistake, passes, and hands in the jar. */
record StudentWalk(Reader reader) {
    private static final String ANSWER = "my-lab/src/main/java/Soluzione.java";
    private static final String COURSE = """
            only: [one-robot, crowd, player-caught]
            hidden: [player-caught]
            points: {one-robot: 2.5}
            sizes: {crowd: {robots: 3, turns: 2}}
            effort: quick
            seed: 7
            """;

    static void take(Reader reader) throws Exception {
        reader.gradesUnder("robots", COURSE);
        StudentWalk student = new StudentWalk(reader);
        String test = reader.reach("mvn test");

        Grader.Run first = reader.run(test + " --batch-mode");
        assertThat(first.exit()).isEqualTo(1);
        assertThat(first.out())
                .contains("Tests run: 2, Failures: 2", "violation of turns", "grader replay robots")
                .contains("ScenariosTest.one-robot")
                .doesNotContain("scenarios()[");

        String token = student.savingGradesAgain();
        student.aDebuggerStopsInTheAnswerAndSeesItsVariables(token);

        reader.files().write(ANSWER, Handins.example("monitor"));
        String onNewestJdk = "JAVA_HOME='" + Jdk.newestInstalled().home() + "' ";
        assertThat(reader.output(onNewestJdk + test + " --batch-mode")).contains("Tests run: 2, Failures: 0");
        student.theJarScoresAsTheProjectDoesAtHome();
    }

    /** Returns the token of the failure. */
    private String savingGradesAgain() throws Exception {
        String wrong = Handins.example("notify-one");
        reader.files().write(ANSWER, wrong);
        Process grader = reader.start(reader.reach("--watch"));
        try {
            String report = readUpTo("Waiting for a change", grader);
            assertThat(report)
                    .as("each scenario and the first error come before the score")
                    .containsSubsequence("passed   one-robot", "failed   crowd", "deadlock", "replay:", " / ");
            reader.files().write(ANSWER, wrong.replace("notify()", "notifyAll()"));
            assertThat(readUpTo("Waiting for a change", grader))
                    .contains("crowd")
                    .doesNotContain("deadlock");
            return report.replaceFirst("(?s).*?grader replay robots \\. (\\S+).*", "$1");
        } finally {
            end(grader);
        }
    }

    private void aDebuggerStopsInTheAnswerAndSeesItsVariables(String token) throws Exception {
        reader.files().write(ANSWER, Handins.example("notify-one"));
        Process grader = reader.start(reader.reach("--debug").replace("TOKEN", token) + " --port 0");
        try {
            String printed = readUpTo("waiting for a debugger", grader);
            assertThat(printed).contains("deadlock");
            try (AttachedDebugger debugger =
                    AttachedDebugger.at(printed.replaceAll("(?s).*127\\.0\\.0\\.1:(\\d+).*", "$1"))) {
                BreakpointEvent stop = debugger.runTo("Soluzione", "robot_mossa_effettuata");

                assertThat(stop.location().sourceName()).isEqualTo("Soluzione.java");
                assertThat(stop.thread().frame(0).visibleVariableByName("id")).isNotNull();
            }
            assertThat(grader.waitFor()).isEqualTo(1);
        } finally {
            end(grader);
        }
    }

    private void theJarScoresAsTheProjectDoesAtHome() throws Exception {
        reader.output(reader.reach("package"));
        try (ZipFile jar = new ZipFile(reader.file("my-lab/target/robots.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("Soluzione.java", "Soluzione.class", "META-INF/extensions.idx");
        }
        // The build's copy of a source that has since been deleted must not count.
        reader.files().write("my-lab/target/classes/Draft.java", "class Draft { broken }");

        JsonNode handedIn = resultOf("grader grade robots target/robots.jar");
        JsonNode atHome = resultOf("./grader grade robots .");

        assertThat(handedIn.get("score").asDouble()).isEqualTo(27.5);
        assertThat(handedIn.get("notes")).isEmpty();
        assertThat(atHome.get("scenarios")).containsExactly(handedIn.at("/scenarios/0"), handedIn.at("/scenarios/1"));
    }

    private JsonNode resultOf(String command) throws Exception {
        reader.output(command + " --json ../result.json");
        return new ObjectMapper().readTree(reader.file("result.json").toFile()).at("/submissions/0");
    }

    private static String readUpTo(String text, Process grader) throws IOException {
        StringBuilder read = new StringBuilder();
        while (read.indexOf(text) < 0) {
            String line = grader.inputReader().readLine();
            assertThat(line).as("the output after: %s", read).isNotNull();
            read.append(line).append('\n');
        }
        return read.toString();
    }

    private static void end(Process grader) throws InterruptedException {
        grader.destroy();
        grader.waitFor();
    }
}
