package dev.arbitro.grader.kit;

import java.io.IOException;
import java.util.Map;

/** The Maven project from which the author of an assignment begins: a small one that works. */
public final class AssignmentProject {
    private AssignmentProject() {}

    public static FileSet of(Home home, String id) throws IOException {
        FileRepository repository = new FileRepository();
        String spi = repository.add("arbitro-spi", home.library("arbitro-spi"));
        return home.template("project", Map.of())
                .putAll("", home.template("assignment", Map.of("id", id, "spi", spi)))
                .putAll(Starter.TOOLS + "repository/", repository.files());
    }
}
