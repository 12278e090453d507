package dev.arbitro.grader.cli;

import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.intake.Build;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.grader.intake.Intake;
import dev.arbitro.grader.policy.CourseFile;
import dev.arbitro.host.command.CommandJvm;
import dev.arbitro.host.command.CommandRequest;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.worker.Reply;
import dev.arbitro.spi.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code grader ID VERB}: a command that an assignment declares. */
final class AssignmentCommand implements Callable<Integer> {
    private static final String SUBMISSION = "SUBMISSION";

    private final LoadedAssignment loaded;
    private final Command command;
    private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    private final Map<String, ArgSpec> arguments = new LinkedHashMap<>();

    private AssignmentCommand(LoadedAssignment loaded, Command command) {
        this.loaded = loaded;
        this.command = command;
        spec.usageMessage().description(literal(command.description()));
        command.arguments().forEach(this::declare);
        if (command.takesSubmission()) {
            declare(new Command.Argument(
                    Command.Form.OPTIONAL, SUBMISSION, SUBMISSION, "Runs these parts in place of the reference's."));
        }
    }

    /** The assignment as a command, with its verbs below it. */
    static CommandSpec specOf(LoadedAssignment loaded) {
        CommandSpec group = CommandSpec.create();
        group.usageMessage().description(literal(loaded.assignment().title()));
        for (Command command : loaded.assignment().commands()) {
            group.addSubcommand(command.verb(), new AssignmentCommand(loaded, command).spec);
        }
        return group;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Map<String, String> given = new HashMap<>();
        arguments.forEach((name, argument) -> {
            if (!argument.originalStringValues().isEmpty() || Boolean.TRUE.equals(argument.getValue())) {
                given.put(name, argument.getValue() instanceof String text ? text : "");
            }
        });
        String submission = command.takesSubmission() ? given.remove(SUBMISSION) : null;
        CommandRequest request = new CommandRequest(
                loaded.catalogue().folder().toString(),
                loaded.assignment().id(),
                command.verb(),
                given,
                submission == null ? null : build(Path.of(submission)).toString(),
                scratch(".json").toString());
        return CommandJvm.execute(loaded.jdk(), request)
                .map(AssignmentCommand::report)
                .orElse(Exit.OK);
    }

    private void declare(Command.Argument argument) {
        String help = literal(argument.description());
        ArgSpec declared = switch (argument.form()) {
            case FLAG ->
                OptionSpec.builder(argument.name())
                        .type(boolean.class)
                        .description(help)
                        .build();
            case OPTION ->
                OptionSpec.builder(argument.name())
                        .type(String.class)
                        .paramLabel(argument.label())
                        .description(help)
                        .build();
            case REQUIRED, OPTIONAL ->
                PositionalParamSpec.builder()
                        .type(String.class)
                        .index(Integer.toString(spec.positionalParameters().size()))
                        .arity(argument.form() == Command.Form.REQUIRED ? "1" : "0..1")
                        .required(argument.form() == Command.Form.REQUIRED)
                        .paramLabel(argument.label())
                        .description(help)
                        .build();
        };
        spec.add(declared);
        arguments.put(argument.name(), declared);
    }

    private Path build(Path path) throws IOException, InterruptedException {
        try (Intake intake = new Intake(loaded.assignment())) {
            List<Handin> handins = intake.find(List.of(WrongCall.existing(path)));
            if (handins.size() != 1) {
                throw new WrongCall(path + " holds " + handins.size() + " submissions. Name one of them.");
            }
            Path jar = scratch(".jar");
            Build.of(handins.get(0), loaded.assignment())
                    .forRelease(
                            CourseFile.read(Installation.usualCourseFile(loaded), loaded.assignment(), Instant.now())
                                    .java())
                    .writeTo(jar, loaded.jdk().version());
            return jar;
        } catch (InvalidSubmission invalid) {
            throw new WrongCall(path + ": " + invalid.getMessage());
        }
    }

    private static int report(Reply reply) {
        if (reply instanceof Reply.Refused refused) {
            throw new WrongCall(refused.message());
        }
        if (reply instanceof Reply.Fault fault) {
            throw new IllegalStateException(fault.message());
        }
        ScenarioFacts facts = ((Reply.Done) reply).facts();
        for (Finding finding : facts.findings()) {
            FindingReport.lines(facts.id(), finding, "").forEach(System.out::println);
        }
        return facts.findings().isEmpty() ? Exit.OK : Exit.FOUND;
    }

    private static Path scratch(String extension) throws IOException {
        Path file = Files.createTempFile("arbitro-", extension);
        file.toFile().deleteOnExit();
        return file;
    }

    /** Picocli reads a description as a format. */
    private static String literal(String text) {
        return text.replace("%", "%%");
    }
}
