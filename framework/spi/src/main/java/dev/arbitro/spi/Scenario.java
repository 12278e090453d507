package dev.arbitro.spi;

import java.util.List;

/** A situation in which a submission is tried. It yields findings, never points. */
public final class Scenario {
    /** How a scenario's games are run. */
    public enum Mode {
        /** Under the scheduler, trying for a proof. */
        EXPLORED,
        /** Under the scheduler, on seeded samples, because a proof is out of reach. */
        SAMPLED,
        /** On real threads, and only when no other scenario has failed. A failure is a warning that needs review. */
        LIVE
    }

    private final String id;
    private final String description;
    private final Mode mode;
    private final List<Game> games;
    private final List<String> prerequisites;
    private final long steps;

    private Scenario(
            String id, String description, Mode mode, List<Game> games, List<String> prerequisites, long steps) {
        if (games.isEmpty() || steps <= 0) {
            throw new IllegalArgumentException("scenario " + id + " needs a game and a positive number of steps");
        }
        this.id = id;
        this.description = description;
        this.mode = mode;
        this.games = List.copyOf(games);
        this.prerequisites = prerequisites;
        this.steps = steps;
    }

    /**
     * Games are tried in order, and the first that shows a problem explains it, so list the smallest first.
     *
     * @param description says how large the games are, because a proof covers nothing else
     */
    public static Scenario of(String id, Mode mode, String description, List<? extends Game> games) {
        return new Scenario(id, description, mode, List.copyOf(games), List.of(), 200_000);
    }

    /** The scenario is skipped if in one of these no play got far enough to be judged. */
    public Scenario after(String... scenarios) {
        return new Scenario(id, description, mode, games, List.of(scenarios), steps);
    }

    /** What the search may spend on all games together at normal effort. The default is 200,000 steps. */
    public Scenario searching(long totalSteps) {
        return new Scenario(id, description, mode, games, prerequisites, totalSteps);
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

    public List<String> prerequisites() {
        return prerequisites;
    }

    public long steps() {
        return steps;
    }
}
