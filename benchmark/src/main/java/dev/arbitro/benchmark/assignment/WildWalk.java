package dev.arbitro.benchmark.assignment;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Loader;
import dev.arbitro.api.wild.Room;
import dev.arbitro.api.wild.Sky;
import dev.arbitro.api.wild.Style;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.assignment.wild.files.CountedWorld;
import dev.arbitro.benchmark.measure.Median;
import dev.arbitro.solution.wild.WildLoader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Walks 200 players with the reference loader over the two worlds whose folders are its arguments, in turns. They are
 * made by another JVM, so that nothing of their making is on this heap. It exits with 1 if the loader holds more memory
 * than the manual allows.
 */
public final class WildWalk {
    private static final int PLAYERS = 200;
    private static final int MOVES_A_ROUND = 200;
    private static final int WARM_UP_ROUNDS = 1;
    private static final int ROUNDS = 7;
    private static final double MOST_MEGABYTES = 35;
    private static final Sky NOON = new Sky(12, 0, 4);
    private static final Style SYMBOLS = new Style(false, true, false);

    /** A world and the players in it. */
    private static final class Party {
        private final Loader loader = new WildLoader();
        private final Random random = new Random(0);
        private final List<Thing> players = new ArrayList<>();
        private final CountedWorld world;

        Party(Path folder) throws IOException, InterruptedException {
            world = CountedWorld.onDisk(folder);
            loader.boot(world);
            while (players.size() < PLAYERS) {
                Thing player = new Thing(Thing.Kind.PLAYER, players.size());
                loader.place(player, new Cell(random.nextInt(world.height()), random.nextInt(world.width())))
                        .ifPresent(room -> players.add(player));
            }
        }

        /** Each player marches 50 steps one way, then another, and looks after each step. Returns µs for a move. */
        double walk() throws IOException, InterruptedException {
            Direction[] headings = new Direction[PLAYERS];
            long start = System.nanoTime();
            for (int move = 0; move < MOVES_A_ROUND; move++) {
                for (Thing player : players) {
                    if (move % 50 == 0) {
                        headings[player.id()] = anyDirection();
                    }
                    if (loader.move(player, headings[player.id()]).orElse(null) instanceof Room) {
                        loader.look(player, NOON, SYMBOLS);
                    } else {
                        headings[player.id()] = anyDirection();
                    }
                }
            }
            return (System.nanoTime() - start) / 1e3 / MOVES_A_ROUND / PLAYERS;
        }

        private Direction anyDirection() {
            return Direction.values()[random.nextInt(Direction.values().length)];
        }
    }

    private WildWalk() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.exit(measure(List.of(Path.of(arguments[0]), Path.of(arguments[1]))) ? 0 : 1);
    }

    private static boolean measure(List<Path> folders) throws IOException, InterruptedException {
        System.out.printf(
                "%nThe reference loader of wild: %d players, JDK %d%n",
                PLAYERS, Runtime.version().feature());
        // Whatever loads or is cached on first use should count for neither world.
        new Party(folders.get(0)).walk();
        double[] megabytes = {mostHeld(folders.get(0)), mostHeld(folders.get(1))};

        List<Party> parties = List.of(new Party(folders.get(0)), new Party(folders.get(1)));
        double[][] times = new double[parties.size()][ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (int index = 0; index < parties.size(); index++) {
                times[index][Math.max(round, 0)] = parties.get(index).walk();
            }
        }
        String row = "%-14s %8s %8s %10s %22s%n";
        System.out.printf(row, "world", "rooms", "sectors", "MB held", "us a move and a look");
        for (int index = 0; index < parties.size(); index++) {
            Party party = parties.get(index);
            System.out.printf(
                    row,
                    party.world.height() + " by " + party.world.width(),
                    party.loader.rooms().size(),
                    party.world.opened() - party.world.closed(),
                    decimal(megabytes[index]),
                    decimal(Median.of(times[index])));
        }
        System.out.printf(
                row,
                "ratio",
                "",
                "",
                decimal(megabytes[1] / megabytes[0]),
                decimal(Median.of(times[1]) / Median.of(times[0])));
        return Arrays.stream(megabytes).allMatch(held -> held > 0 && held <= MOST_MEGABYTES);
    }

    /** The most that the live heap exceeds what it was before boot, looked at after each round. */
    private static double mostHeld(Path folder) throws IOException, InterruptedException {
        long before = liveHeap();
        Party party = new Party(folder);
        long most = 0;
        for (int round = 0; round < ROUNDS; round++) {
            party.walk();
            most = Math.max(most, liveHeap() - before);
        }
        party.loader.shutDown();
        return most / 1e6;
    }

    /** Asks what the collection left, since the heap's present use counts whole allocation buffers. */
    private static long liveHeap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}
