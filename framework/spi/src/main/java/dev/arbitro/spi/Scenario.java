package dev.arbitro.spi;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pf4j.ExtensionPoint;

/**
 * A situation in which a submission is tried. It yields findings, never points. Each setting returns a changed copy,
 * and replaces an earlier call of itself, except that {@link #grading} and {@link #needing} add up.
 */
public final class Scenario {
    /** How a scenario's games are run. */
    public enum Mode {
        /** Under the scheduler, trying for a proof. */
        EXPLORED,
        /** Under the scheduler, on seeded samples, because a proof is out of reach. */
        SAMPLED,
        /** For games that start no thread: what varies from play to play is their {@link Stage#seed seed}. */
        SEQUENTIAL,
        /** On real threads, and only when no other scenario has failed. A failure is a warning that needs review. */
        LIVE
    }

    private final String id;
    private final String description;
    private final Mode mode;
    private final List<Game> games;
    private List<Class<? extends ExtensionPoint>> parts = List.of();
    private List<Class<? extends ExtensionPoint>> supports = List.of();
    private List<String> prerequisites = List.of();
    private List<String> mustPass = List.of();
    private long steps = 200_000;
    private OptionalInt plays;
    private long stepLimit = 200_000;
    private long workLimit = 20_000_000;
    private boolean keepsTime;
    private Map<String, Integer> largest = Map.of();
    private Function<Map<String, Integer>, List<? extends Game>> gamesOfSize = any -> List.of();
    private Map<String, Integer> size = Map.of();

    private Scenario(String id, String description, Mode mode, List<Game> games) {
        this.id = id;
        this.description = description;
        this.mode = mode;
        this.games = games;
        this.plays = mode == Mode.SEQUENTIAL ? OptionalInt.of(1) : OptionalInt.empty();
    }

    /**
     * Games are tried in order, and the first that shows a problem explains it, so list the smallest first. The grader
     * asks for the scenarios often, so a game should build what it needs when it is played.
     *
     * @param description says how large the games are, because a proof covers nothing else
     */
    public static Scenario of(String id, Mode mode, String description, List<? extends Game> games) {
        if (games.isEmpty()) {
            throw new IllegalArgumentException("scenario " + id + " needs a game");
        }
        return new Scenario(id, description, mode, List.copyOf(games));
    }

    /** Grades only this part, and those named in other such calls. Without any, a scenario grades all parts. */
    public Scenario grading(Class<? extends ExtensionPoint> contract) {
        return with(copy ->
                copy.parts = Stream.concat(parts.stream(), Stream.of(contract)).toList());
    }

    /**
     * Names a part that the games create although the scenario does not grade it. The reference supplies it. In a
     * starter, which has no reference, the submission does, and the scenario is skipped if it cannot.
     */
    public Scenario needing(Class<? extends ExtensionPoint> contract) {
        return with(copy -> copy.supports =
                Stream.concat(supports.stream(), Stream.of(contract)).toList());
    }

    /** The scenario is skipped if in one of these no play got far enough to be judged. */
    public Scenario after(String... scenarios) {
        return with(copy -> copy.prerequisites = List.of(scenarios));
    }

    /** The scenario is skipped if one of these has failed or was skipped. For games that a known fault makes costly. */
    public Scenario afterPassing(String... scenarios) {
        return with(copy -> copy.mustPass = List.of(scenarios));
    }

    /** What the search may spend on all games together at normal effort. The default is 200,000 steps. */
    public Scenario searching(long totalSteps) {
        requirePositive(totalSteps, "steps");
        return with(copy -> copy.steps = totalSteps);
    }

    /**
     * In place of a search by steps, plays each game this often at normal effort, and at least once at any. That is
     * once by default in a sequential scenario.
     */
    public Scenario playing(int times) {
        requirePositive(times, "plays");
        return with(copy -> copy.plays = OptionalInt.of(times));
    }

    /**
     * What one play may use before it fails with {@link Kind#LIMIT}; a play with many threads gets up to four times as
     * much. The defaults are 200,000 steps and 20,000,000 of {@link Stage#work work}.
     */
    public Scenario limitedTo(long mostSteps, long mostWork) {
        requirePositive(Math.min(mostSteps, mostWork), "steps and calls");
        return with(copy -> {
            copy.stepLimit = mostSteps;
            copy.workLimit = mostWork;
        });
    }

    /**
     * For games in which time is part of the rules. The clock moves only when every thread waits or spins, so no
     * timeout or sleep ends early, and waiting for one is not polling.
     */
    public Scenario keepingTime() {
        return with(copy -> copy.keepsTime = true);
    }

    /**
     * Lets a course choose how large the games are.
     *
     * @param dimensions the largest value of each, by a name of one word; the smallest is 1
     * @param gamesOfASize is given a value for each dimension
     */
    public Scenario resizable(
            Map<String, Integer> dimensions, Function<Map<String, Integer>, List<? extends Game>> gamesOfASize) {
        return with(copy -> {
            copy.largest = new TreeMap<>(dimensions);
            copy.gamesOfSize = gamesOfASize;
        });
    }

    /** Throws {@link IllegalArgumentException} unless each dimension, and no other, gets a value within its range. */
    public Scenario resized(Map<String, Integer> newSize) {
        if (largest.isEmpty()) {
            throw new IllegalArgumentException("scenario " + id + " has only one size");
        }
        if (!hasSize(newSize)) {
            throw new IllegalArgumentException("scenario " + id + " takes " + spell(largest, " from 1 to "));
        }
        Scenario resized = copyInto(of(id, mode, spell(newSize, ": "), gamesOfSize.apply(newSize)));
        resized.size = Map.copyOf(newSize);
        return resized;
    }

    /** Whether it can be {@link #resized} to this. */
    public boolean hasSize(Map<String, Integer> wanted) {
        return !largest.isEmpty()
                && wanted.keySet().equals(largest.keySet())
                && wanted.entrySet().stream()
                        .allMatch(each ->
                                each.getValue() >= 1 && each.getValue() <= largest.getOrDefault(each.getKey(), 0));
    }

    /** Empty unless the scenario was {@link #resized}. */
    public Map<String, Integer> size() {
        return size;
    }

    public String id() {
        return id;
    }

    public String description() {
        return description;
    }

    public Mode mode() {
        return mode;
    }

    public List<Game> games() {
        return games;
    }

    /** Whether the submission supplies this part. If not, the reference does. */
    public boolean grades(Class<?> contract) {
        return parts.isEmpty() || parts.contains(contract);
    }

    /** Whether the scenario cannot be played without this part, be it the submission's or the reference's. */
    public boolean needs(Class<?> contract) {
        return grades(contract) || supports.contains(contract);
    }

    public List<String> prerequisites() {
        return prerequisites;
    }

    public List<String> mustPass() {
        return mustPass;
    }

    public long steps() {
        return steps;
    }

    public OptionalInt plays() {
        return plays;
    }

    public long stepLimit() {
        return stepLimit;
    }

    public long workLimit() {
        return workLimit;
    }

    public boolean keepsTime() {
        return keepsTime;
    }

    private void requirePositive(long amount, String of) {
        if (amount <= 0) {
            throw new IllegalArgumentException("scenario " + id + " needs a positive number of " + of);
        }
    }

    private Scenario with(Consumer<Scenario> change) {
        Scenario copy = copyInto(new Scenario(id, description, mode, games));
        change.accept(copy);
        return copy;
    }

    private Scenario copyInto(Scenario copy) {
        copy.parts = parts;
        copy.supports = supports;
        copy.prerequisites = prerequisites;
        copy.mustPass = mustPass;
        copy.steps = steps;
        copy.plays = plays;
        copy.stepLimit = stepLimit;
        copy.workLimit = workLimit;
        copy.keepsTime = keepsTime;
        copy.largest = largest;
        copy.gamesOfSize = gamesOfSize;
        copy.size = size;
        return copy;
    }

    private static String spell(Map<String, Integer> dimensions, String between) {
        return new TreeMap<>(dimensions)
                .entrySet().stream()
                        .map(dimension -> dimension.getKey() + between + dimension.getValue())
                        .collect(Collectors.joining(", "));
    }
}
