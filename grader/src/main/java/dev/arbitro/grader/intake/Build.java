package dev.arbitro.grader.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.plugin.PluginJar;
import dev.arbitro.spi.Assignment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** A submission that has been read, and can be made into a plugin jar. */
public final class Build {
    private final Contents contents;
    private final Assignment assignment;

    private Build(Contents contents, Assignment assignment) {
        this.contents = contents;
        this.assignment = assignment;
    }

    public static Build of(Handin handin, Assignment assignment) throws InvalidSubmission {
        Contents contents = Contents.of(handin);
        if (contents.sources.isEmpty() && contents.classes.isEmpty()) {
            String found = contents.others.isEmpty()
                    ? "nothing"
                    : contents.others.stream().limit(5).collect(Collectors.joining(", "));
            throw new InvalidSubmission("Found " + found + ". Expected Java sources or a plugin jar.");
        }
        return new Build(contents, assignment);
    }

    /** Changes with the code and the assignment, but not with an encoding or the place of a file. */
    public int digest() {
        CRC32 digest = new CRC32();
        digest.update(assignment.id().getBytes(UTF_8));
        if (contents.sources.isEmpty()) {
            contents.classes.values().forEach(digest::update);
        } else {
            contents.sources.values().stream().sorted().forEach(text -> digest.update(text.getBytes(UTF_8)));
        }
        return (int) digest.getValue();
    }

    /** Writes the plugin for a JDK of the given version, and returns notes for the student. */
    public List<String> writeTo(Path jar, int jdk) throws InvalidSubmission, IOException {
        if (!contents.sources.isEmpty()) {
            return PluginJar.write(jar, Javac.compile(contents.sources, assignment), contents.indexed, assignment, jdk);
        }
        List<String> notes = new ArrayList<>(PluginJar.write(jar, contents.classes, contents.indexed, assignment, jdk));
        notes.add("The submission has no sources, so its report can name lines but not show them.");
        return notes;
    }
}
