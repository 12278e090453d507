package dev.arbitro.grader.cli;

import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.ExternalAssignments;
import dev.arbitro.grader.intake.CompilerJvm;
import dev.arbitro.host.command.StandardOutput;
import dev.arbitro.host.report.Plain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;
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
    private Main() {}

    public static void main(String[] arguments) {
        int code;
        try {
            String verb = arguments.length == 0 ? "" : arguments[0];
            CommandLine grader = commandNamed(verb).map(Main::prepareOnly).orElseGet(() -> new CommandLine(new Main()));
            grader.getCommandSpec().addOption(ExternalAssignments.forHelp());
            String[] routed = SharedVerb.route(grader, ExternalAssignments.takeFrom(arguments));
            code = grader.setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExecutionExceptionHandler((failure, command, parsed) -> report(failure))
                    .execute(routed);
        } catch (RuntimeException | Error failure) {
            code = report(failure);
        }
        // A PrintStream keeps its failures to itself.
        boolean outputIsLost = System.out.checkError() && !StandardOutput.isPipe();
        System.exit(outputIsLost ? report(StandardOutput.unwritable()) : code);
    }

    private static Optional<Class<?>> commandNamed(String verb) {
        return Arrays.stream(Main.class.getAnnotation(Command.class).subcommands())
                .filter(command -> command.getAnnotation(Command.class).name().equals(verb))
                .findFirst();
    }

    /** Reading the options of all commands would be a tenth of the time that a student waits for a grade. */
    private static CommandLine prepareOnly(Class<?> command) {
        if (command.isAnnotationPresent(CompilesSubmissions.class)) {
            CompilerJvm.startEarly();
        }
        return new CommandLine(new Root()).addSubcommand(new CommandLine(command));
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
