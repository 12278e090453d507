package dev.arbitro.grader.cli;

import dev.arbitro.grader.installation.Installation;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code grader} command without its subcommands. */
@Command(
        name = "grader",
        description = "Grades concurrency coursework by scheduling its threads.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Root.Version.class)
class Root {
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Arbitro " + Installation.version()};
        }
    }
}
