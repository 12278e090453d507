package dev.arbitro.benchmark.peers;

import dev.arbitro.benchmark.tool.Example;
import dev.arbitro.benchmark.tool.Tools;
import dev.arbitro.grader.installation.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the parts that are asked for, and then sets their figures beside the targets. */
@Command(
        name = "benchmark/peers",
        description = "Measures Arbitro beside Fray, Lincheck and a stress loop. benchmark/README.md has the method.",
        showDefaultValues = true,
        sortOptions = false)
public final class Peers implements Callable<Integer> {
    private enum Part {
        RATES,
        CATCHES,
        COLD,
        WATCH,
        FLAGS,
        CLASS,
        MEMORY
    }

    @Parameters(
            paramLabel = "PART",
            showDefaultValue = CommandLine.Help.Visibility.NEVER,
            description = "Any of rates, catches, cold, watch, flags, class and memory. Default: all.")
    private Set<Part> parts = EnumSet.allOf(Part.class);

    @Option(names = "--rounds", paramLabel = "N", description = "How often the things compared take turns.")
    private int rounds = 3;

    @Option(names = "--runners", paramLabel = "NAME", split = ",", description = "rates: what is run.")
    private Set<Rates.Runner> runners = EnumSet.allOf(Rates.Runner.class);

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "rates: how long a runner plays untimed.")
    private double warmUp = 8;

    @Option(names = "--window", paramLabel = "SECONDS", description = "rates: how long it is then timed.")
    private double window = 2;

    @Option(names = "--seconds", paramLabel = "SECONDS", description = "catches: a tool's time for a submission.")
    private double seconds = 3;

    @Option(names = "--sample", paramLabel = "N", description = "catches: how many examples.")
    private int sample = 16;

    @Option(names = "--all", description = "catches: every example.")
    private boolean all;

    @Option(
            names = "--only",
            paramLabel = "NAME",
            split = ",",
            showDefaultValue = CommandLine.Help.Visibility.NEVER,
            description = "catches: these examples.")
    private Set<String> only = new LinkedHashSet<>();

    @Option(names = "--class-size", paramLabel = "N", description = "class: how many submissions.")
    private int classSize = 200;

    @Option(names = "--help", usageHelp = true, description = "Shows this.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Peers())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!DoubleStream.of(rounds, warmUp, window, seconds, sample, classSize).allMatch(value -> value > 0)) {
            System.err.println("Counts and seconds must be above 0.");
            return CommandLine.ExitCode.USAGE;
        }
        Bench bench =
                new Bench(new Tools(Installation.workerJdk()), Files.createTempDirectory("arbitro-peers-"), rounds);
        System.out.printf(
                "%d cores. Tools and workers on JDK %d, the grader itself on JDK %d.%n",
                Runtime.getRuntime().availableProcessors(),
                bench.tools().jdk().version(),
                Runtime.version().feature());
        List<Target> targets = new ArrayList<>();
        try {
            for (Part part : parts) {
                targets.addAll(measure(part, bench));
            }
            return CommandLine.ExitCode.OK;
        } catch (IOException unmeasurable) {
            System.err.println("benchmark/peers: " + unmeasurable.getMessage());
            return CommandLine.ExitCode.SOFTWARE;
        } finally {
            if (!targets.isEmpty()) {
                System.out.printf("%nTargets%n");
                targets.forEach(target -> System.out.println(target.row()));
            }
            PathUtils.deleteDirectory(bench.scratch());
        }
    }

    private List<Target> measure(Part part, Bench bench) throws IOException, InterruptedException {
        return switch (part) {
            case RATES -> new Rates(bench, warmUp, window).measure(runners);
            case CATCHES -> new Catches(bench, seconds).measure(examples());
            case COLD -> ColdStart.measure(bench);
            case WATCH -> WatchDelay.measure(bench);
            case FLAGS -> new FlagsCost(bench).measure(rounds);
            case CLASS -> new ClassCost(bench).measure(classSize);
            case MEMORY -> WorkerMemory.measure();
        };
    }

    private List<Example> examples() throws IOException {
        List<Example> playable = Catches.playable();
        if (only.isEmpty()) {
            return all || sample > playable.size() ? playable : Example.spread(playable, sample);
        }
        List<Example> named = new ArrayList<>();
        for (String name : only) {
            named.add(playable.stream()
                    .filter(example -> example.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new IOException("There is no example " + name + " that all tools can play.")));
        }
        return named;
    }
}
