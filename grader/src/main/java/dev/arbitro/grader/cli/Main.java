package dev.arbitro.grader.cli;

import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.ExternalAssignments;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.report.Plain;
import java.io.IOException;
import java.io.UncheckedIOException;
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
            RescoreCommand.class,
            RegradeCommand.class,
            MergeCommand.class,
            SlurmCommand.class,
            ReplayCommand.class,
            ExploreCommand.class,
            CheckCommand.class,
            ListCommand.class,
            NewCommand.class,
            BundleCommand.class,
            SharedVerb.Play.class,
            SharedVerb.Demo.class
        })
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        int code;
        try {
            CommandLine grader = new CommandLine(new Main());
            grader.getCommandSpec().addOption(ExternalAssignments.forHelp());
            String[] routed = SharedVerb.route(grader, ExternalAssignments.takeFrom(arguments));
            code = grader.setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExecutionExceptionHandler((failure, command, parsed) -> report(failure))
                    .execute(routed);
        } catch (RuntimeException | Error failure) {
            code = report(failure);
        }
        System.exit(code);
    }

    private static int report(Throwable failure) {
        if (failure instanceof WrongCall || failure instanceof BadInput) {
            String.valueOf(failure.getMessage())
                    .lines()
                    .forEach(line -> System.err.println("grader: " + Plain.line(line)));
            return Exit.WRONG_CALL;
        }
        System.err.print("grader: failed through no fault of the submissions: ");
        if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            System.err.println(Plain.line(
                    failure.getClass() == IOException.class
                            ? String.valueOf(failure.getMessage())
                            : failure.toString()));
        } else {
            failure.printStackTrace(System.err);
        }
        return Exit.FAULT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Arbitro " + Installation.version()};
        }
    }
}
