package dev.arbitro.grader.cli;

import dev.arbitro.grader.grading.Course;
import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.plugin.Catalogue;
import java.net.URI;
import java.nio.file.Path;

/** What the grader finds around itself: its assignments, and a JDK for its workers. */
public final class Installation {
    private static final String JDK_VARIABLE = "GRADER_JAVA_HOME";

    private Installation() {}

    /** The folder {@code assignments} beside the grader's jar. */
    public static Catalogue catalogue() {
        URI jar = URI.create(Installation.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString());
        return new Catalogue(Path.of(jar).resolveSibling("assignments"));
    }

    public static Course course(String id) {
        Catalogue catalogue = catalogue();
        if (!catalogue.ids().contains(id)) {
            String hint = WrongCall.closest(id, catalogue.ids())
                    .map(meant -> " Did you mean " + meant + "?")
                    .orElse("");
            throw new WrongCall("There is no assignment " + id + "." + hint + " The assignments are: "
                    + String.join(", ", catalogue.ids()) + ".");
        }
        return new Course(catalogue, catalogue.start(id), workerJdk());
    }

    public static Jdk workerJdk() {
        String named = System.getenv(JDK_VARIABLE);
        if (named == null || named.isBlank()) {
            return Jdk.newestInstalled();
        }
        return Jdk.at(Path.of(named))
                .filter(jdk -> jdk.version() >= Jdk.OLDEST_SUPPORTED)
                .orElseThrow(() -> new WrongCall(JDK_VARIABLE + " is " + named + ", which is not the folder of a JDK "
                        + Jdk.OLDEST_SUPPORTED + " or newer."));
    }

    /** For a command to call once, before a search. */
    static void adviseOn(Jdk jdk) {
        if (jdk.version() < Jdk.FIRST_WITH_VIRTUAL_THREADS) {
            System.err.println("note: running on JDK " + jdk.version()
                    + ". A newer JDK (21 or later) is much faster and gives the same results: install one, or set "
                    + JDK_VARIABLE + ".");
        }
    }
}
