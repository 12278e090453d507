package dev.arbitro.benchmark.game;

import java.util.regex.Pattern;

/** How a measured JVM tells of its games. The clock stays outside, since the tools give a program a false one. */
public final class Tally {
    private static final String PREFIX = "finished games: ";

    private Tally() {}

    public static void add(int games) {
        System.out.println(PREFIX + games);
    }

    /** A line that is still being written does not count. */
    public static long in(String output) {
        return Pattern.compile(PREFIX + "(\\d+)\n")
                .matcher(output)
                .results()
                .mapToLong(line -> Long.parseLong(line.group(1)))
                .sum();
    }
}
