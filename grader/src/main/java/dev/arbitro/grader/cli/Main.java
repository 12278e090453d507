package dev.arbitro.grader.cli;

import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.ExternalAssignments;
import dev.arbitro.grader.intake.CompilerJvm;
import dev.arbitro.grader.report.Plain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code grader} command. */
@Command(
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
            WarmUpCommand.class,
            SharedVerb.Play.class,
            SharedVerb.Demo.class
        })
public final class Main extends Root {
    private static final Set<String> COMPILING = Set.of("grade", "replay", "check");

    private Main() {}

    public static void main(String[] arguments) {
        int code;
        try {
            String verb = arguments.length == 0 ? "" : arguments[0];
            if (COMPILING.contains(verb)) {
                CompilerJvm.startEarly();
            }
            CommandLine grader = commandLineFor(verb);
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

    /** Reading the options of all commands would be a tenth of the time that a student waits for a grade. */
    private static CommandLine commandLineFor(String verb) {
        for (Class<?> command : Main.class.getAnnotation(Command.class).subcommands()) {
            if (command.getAnnotation(Command.class).name().equals(verb)) {
                return new CommandLine(new Root()).addSubcommand(new CommandLine(command));
            }
        }
        return new CommandLine(new Main());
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
}
