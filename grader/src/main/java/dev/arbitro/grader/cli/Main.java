package dev.arbitro.grader.cli;

import dev.arbitro.grader.report.Plain;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code grader} command. */
@Command(
        name = "grader",
        description = "Grades concurrency coursework by scheduling its threads.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {
            GradeCommand.class,
            ReplayCommand.class,
            ExploreCommand.class,
            CheckCommand.class,
            ListCommand.class
        })
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        int code = Exit.FAULT;
        try {
            code = new CommandLine(new Main())
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExecutionExceptionHandler((failure, command, parsed) -> report(failure))
                    .execute(arguments);
        } catch (Error fault) {
            report(fault);
        }
        System.exit(code);
    }

    private static int report(Throwable failure) {
        if (failure instanceof WrongCall) {
            System.err.println("grader: " + Plain.line(String.valueOf(failure.getMessage())));
            return Exit.WRONG_CALL;
        }
        System.err.print("grader: failed through no fault of the submissions: ");
        if (failure instanceof IOException) {
            System.err.println(failure);
        } else {
            failure.printStackTrace(System.err);
        }
        return Exit.FAULT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Arbitro " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
