package dev.arbitro.assignment.wild.generate;

import dev.arbitro.api.wild.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A node for every few cells, numbered row by row. Even the largest world has only about 500 by 500. */
record Lattice(int rows, int columns, int spacing, Noise jitter) {
    static final int NONE = -1;

    /** The cost of a search for reaching a node from its neighbour. Infinity bars the way. */
    @FunctionalInterface
    interface Cost {
        double of(int from, int to, double soFar);
    }

    /** The nodes that a search has reached, cheapest first, each with the neighbour that it came from. */
    static final class Tree {
        final List<Integer> order = new ArrayList<>();
        final int[] parents;

        private Tree(int nodes) {
            parents = new int[nodes];
            Arrays.fill(parents, NONE);
        }
    }

    private record Offer(int node, int parent, double cost) {}

    static Lattice over(int height, int width, Noise jitter) {
        int spacing = Math.max(4, (int) Math.sqrt((double) height * width) / 500);
        return new Lattice(height / spacing + 2, width / spacing + 2, spacing, jitter);
    }

    int size() {
        return rows * columns;
    }

    /** A little off the regular grid, so that lines through nodes do not look ruled. */
    Cell cellOf(int node) {
        long bits = jitter.hash(node, 0);
        int range = spacing / 2 + 1;
        return new Cell(node / columns * spacing, node % columns * spacing)
                .plus(Math.floorMod(bits, range) - range / 2, Math.floorMod(bits >> 20, range) - range / 2);
    }

    double distance(int node, int other) {
        int dy = node / columns - other / columns;
        int dx = node % columns - other % columns;
        return Math.sqrt((double) dy * dy + (double) dx * dx);
    }

    /** Interpolates values at the nodes for a cell. */
    double sample(double[] values, int y, int x) {
        int node = y / spacing * columns + x / spacing;
        double down = (double) (y % spacing) / spacing;
        double right = (double) (x % spacing) / spacing;
        double upper = values[node] + (values[node + 1] - values[node]) * right;
        double lower = values[node + columns] + (values[node + columns + 1] - values[node + columns]) * right;
        return upper + (lower - upper) * down;
    }

    /** Dijkstra's search from all sources at once, until {@code enough} accepts a node or nothing is left. */
    Tree spread(IntStream sources, Cost cost, IntPredicate enough) {
        Tree tree = new Tree(size());
        double[] best = new double[size()];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        Queue<Offer> offers =
                new PriorityQueue<>(Comparator.comparingDouble(Offer::cost).thenComparingInt(Offer::node));
        sources.forEach(source -> {
            best[source] = 0;
            offers.add(new Offer(source, NONE, 0));
        });
        while (!offers.isEmpty()) {
            Offer offer = offers.remove();
            if (offer.cost() > best[offer.node()]) {
                continue;
            }
            best[offer.node()] = Double.NEGATIVE_INFINITY;
            tree.parents[offer.node()] = offer.parent();
            tree.order.add(offer.node());
            if (enough.test(offer.node())) {
                break;
            }
            for (int next : neighboursOf(offer.node())) {
                double total = cost.of(offer.node(), next, offer.cost());
                if (total < best[next]) {
                    best[next] = total;
                    offers.add(new Offer(next, offer.node(), total));
                }
            }
        }
        return tree;
    }

    /** A node on the rim has none, which keeps every search inside. */
    int[] neighboursOf(int node) {
        int row = node / columns;
        int column = node % columns;
        if (row == 0 || column == 0 || row == rows - 1 || column == columns - 1) {
            return new int[0];
        }
        int above = node - columns;
        int below = node + columns;
        return new int[] {above - 1, above, above + 1, node - 1, node + 1, below - 1, below, below + 1};
    }

    /** The cells of a line, each touching the next. */
    static List<Cell> line(Cell from, Cell to) {
        int dy = to.y() - from.y();
        int dx = to.x() - from.x();
        int steps = Math.max(1, Math.max(Math.abs(dy), Math.abs(dx)));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(
                        step -> from.plus(Math.round((float) dy * step / steps), Math.round((float) dx * step / steps)))
                .toList();
    }
}
