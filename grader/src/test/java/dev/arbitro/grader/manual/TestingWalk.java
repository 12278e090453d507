package dev.arbitro.grader.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.grader.Grader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;

/** A developer with a project of their own follows the page on writing a test. */
final class TestingWalk {
    private static final String POM = """
            <project xmlns="http://maven.apache.org/POM/4.0.0">
              <modelVersion>4.0.0</modelVersion>
              <groupId>own</groupId><artifactId>counter</artifactId><version>1</version>
              <properties><maven.compiler.release>17</maven.compiler.release></properties>
              <repositories><repository><id>built</id><url>${project.baseUri}built</url></repository></repositories>
              <dependencies>%s</dependencies>
              <build><plugins>
                <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
              </plugins></build>
            </project>
            """;

    private static final List<String> MODULES = List.of("spi", "engine", "host", "testkit");
    private static final String MAVEN = "mvn --batch-mode --quiet test";

    private TestingWalk() {}

    static void take(Reader reader) throws Exception {
        Page page = reader.page();
        List<String> java = page.blocksIn("java");
        install(reader, POM.formatted(page.blocksIn("xml").get(0)));
        reader.files().write("src/main/java/Counter.java", java.get(0));
        reader.files().write("src/test/java/CounterTest.java", java.get(1));

        Grader.Run racy = reader.run(MAVEN);
        assertThat(racy.exit()).isNotZero();
        assertThat(racy.out())
                .containsSubsequence(page.blocksIn("")
                        .get(0)
                        .lines()
                        .limit(2)
                        .map(String::strip)
                        .toList());

        String replay = racy.out().replaceFirst("(?s).*?FAILED.*?replay: (@Explore\\(.*?\\)).*", "$1");
        reader.files().write("src/test/java/CounterTest.java", java.get(1).replace("@Explore", replay));
        assertThat(reader.run(MAVEN).out()).contains("cause: Counter.java:5").doesNotContain("WARNING  CounterTest");

        reader.files().write("src/main/java/Counter.java", java.get(0).replace("void", "synchronized void"));
        assertThat(reader.output(MAVEN)).contains("CounterTest.losesNoIncrement: proved");
    }

    /**
     * Stands in for the installation, which would change the user's own repository. Maven keeps the first copy of a version
     * for ever, so the version follows from the jars.
     */
    private static void install(Reader reader, String pom) throws IOException {
        String released = pom.replaceFirst("(?s).*arbitro-testkit</artifactId>\\s*<version>(.*?)</version>.*", "$1");
        CRC32 content = new CRC32();
        for (String module : MODULES) {
            content.update(Files.readAllBytes(jarOf(module, released)));
        }
        String version = released + "-" + content.getValue();
        UnaryOperator<String> renumber = text -> text.replace(">" + released + "<", ">" + version + "<");
        UnaryOperator<String> stem = id -> "built/dev/arbitro/%1$s/%2$s/%1$s-%2$s".formatted(id, version);
        reader.files().write("pom.xml", renumber.apply(pom));
        reader.files()
                .write(
                        stem.apply("arbitro") + ".pom",
                        renumber.apply(Files.readString(Grader.ROOT.resolve("pom.xml"))));
        for (String module : MODULES) {
            String own = Files.readString(Grader.ROOT.resolve("framework/" + module + "/pom.xml"));
            reader.files().write(stem.apply("arbitro-" + module) + ".pom", renumber.apply(own));
            reader.files().write(stem.apply("arbitro-" + module) + ".jar", Files.readAllBytes(jarOf(module, released)));
        }
    }

    private static Path jarOf(String module, String version) {
        return Grader.ROOT.resolve("framework/%1$s/target/arbitro-%1$s-%2$s.jar".formatted(module, version));
    }
}
