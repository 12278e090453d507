package dev.arbitro.assignment.rules.command;

import dev.arbitro.spi.Command;
import dev.arbitro.spi.Invocation;
import dev.arbitro.spi.Refusal;
import java.util.Random;

/** The options of the commands that play matches. */
record MatchOptions(long seed, int turns, int depth) {
    private static final String SEED = "--seed";
    private static final String TURNS = "--turns";
    private static final String DEPTH = "--depth";
    private static final int USUAL_TURNS = 200;
    private static final int MOST_TURNS = 100_000;
    private static final int USUAL_DEPTH = 2;
    private static final int MOST_DEPTH = 4;

    static Command plain(Command command) {
        return command.option(SEED, "N", "Settles the dice and the bots' choices.")
                .option(TURNS, "N", "The turns after which a match is a draw. Default: " + USUAL_TURNS + ".");
    }

    static Command withDepth(Command command) {
        String help = "How many moves the heuristic bot looks ahead, from 1 to %d. Default: %d.";
        return plain(command).option(DEPTH, "N", help.formatted(MOST_DEPTH, USUAL_DEPTH));
    }

    /** Without a seed, each call is a new match. */
    static MatchOptions of(Invocation call) throws Refusal {
        return of(call, new Random().nextInt(1_000_000));
    }

    static MatchOptions of(Invocation call, long usualSeed) throws Refusal {
        return new MatchOptions(
                call.number(SEED, Long.MIN_VALUE, Long.MAX_VALUE, usualSeed),
                (int) call.number(TURNS, 1, MOST_TURNS, USUAL_TURNS),
                (int) call.number(DEPTH, 1, MOST_DEPTH, USUAL_DEPTH));
    }
}
