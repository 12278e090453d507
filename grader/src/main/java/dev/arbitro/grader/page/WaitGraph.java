package dev.arbitro.grader.page;

import static java.util.Objects.requireNonNull;

import dev.arbitro.host.report.Plain;
import dev.arbitro.host.result.Trace;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * Who waits for what, and who holds that. Chains of waits lie on an ellipse, so that a cycle looks like one.
 *
 * @param undrawn how many waiting threads are not in it, for want of room or because they wait for nothing that has a name
 */
public record WaitGraph(
        int width, int height, List<Node> nodes, List<Edge> edges, List<Caption> captions, int undrawn) {
    public static final int NODE_HEIGHT = 28;

    private static final int LONGEST_LABEL = 18;
    private static final int MOST_WAITS = 16;
    private static final int LETTER_WIDTH = 8;
    private static final int WIDTH = 520;
    private static final int MARGIN = 90;
    private static final int ROW_HEIGHT = 42;

    /** A thread or a resource, or a crowd of them, by its centre. */
    public record Node(List<String> names, boolean isThread, int x, int y) {
        public String label() {
            String more = names.size() == 1 ? "" : " +" + (names.size() - 1);
            return StringUtils.abbreviate(Plain.line(names.get(0)), "…", LONGEST_LABEL - more.length()) + more;
        }

        public String title() {
            return Plain.line(String.join(", ", names));
        }

        public int width() {
            return LETTER_WIDTH * label().length() + 22;
        }

        Rectangle2D box() {
            return new Rectangle2D.Double(x - width() / 2.0, y - NODE_HEIGHT / 2.0, width(), NODE_HEIGHT);
        }
    }

    /** An arrow from border to border. */
    public record Edge(String label, boolean inCycle, int x1, int y1, int x2, int y2) {
        Line2D line() {
            return new Line2D.Double(x1, y1, x2, y2);
        }
    }

    private record Key(List<String> names, boolean isThread) {}

    static WaitGraph of(List<Trace.Wait> waits) {
        Map<Key, Set<Key>> arrows = new LinkedHashMap<>();
        List<List<Trace.Wait>> drawn = Crowds.among(waits).stream()
                .filter(crowd -> crowd.get(0).resource() != null)
                .limit(MOST_WAITS)
                .toList();
        for (List<Trace.Wait> crowd : drawn) {
            List<String> resources = Crowds.resourcesOf(crowd);
            List<String> holders = crowd.get(0).holders();
            // A join waits for the thread itself.
            Key awaited = new Key(resources, holders.equals(resources));
            arrowsFrom(new Key(Crowds.threadsOf(crowd), true), arrows).add(awaited);
            for (String holder : awaited.isThread() ? List.<String>of() : holders) {
                arrowsFrom(awaited, arrows).add(new Key(List.of(holder), true));
            }
        }
        Set<Key> order = new LinkedHashSet<>();
        arrows.keySet().forEach(start -> visit(start, arrows, order));
        boolean chained = arrows.values().stream().flatMap(Set::stream).anyMatch(arrows::containsKey);
        int height = chained ? Math.max(200, ROW_HEIGHT * order.size()) : ROW_HEIGHT * arrows.size();
        Map<Key, Node> nodes = chained ? onAnEllipse(order, height) : inTwoColumns(order, arrows.keySet(), height);
        List<Edge> edges = new ArrayList<>();
        arrows.forEach((from, targets) -> targets.forEach(to -> edges.add(edge(
                requireNonNull(nodes.get(from)),
                requireNonNull(nodes.get(to)),
                visit(to, arrows, new HashSet<>()).contains(from),
                arrows.getOrDefault(to, Set.of()).contains(from)))));
        List<Node> placed = List.copyOf(nodes.values());
        return new WaitGraph(
                WIDTH,
                height,
                placed,
                edges,
                Caption.beside(edges, placed, new Rectangle2D.Double(0, 0, WIDTH, height)),
                waits.size() - drawn.stream().mapToInt(List::size).sum());
    }

    private static Map<Key, Node> onAnEllipse(Set<Key> keys, int height) {
        Map<Key, Node> nodes = new LinkedHashMap<>();
        for (Key key : keys) {
            double angle = Math.PI + 2 * Math.PI * nodes.size() / keys.size();
            int x = (int) Math.round(WIDTH / 2.0 + (WIDTH / 2.0 - MARGIN) * Math.cos(angle));
            int y = (int) Math.round(height / 2.0 + (height / 2.0 - NODE_HEIGHT) * Math.sin(angle));
            nodes.put(key, new Node(key.names(), key.isThread(), x, y));
        }
        return nodes;
    }

    private static Map<Key, Node> inTwoColumns(Set<Key> keys, Set<Key> waiters, int height) {
        Map<Key, Node> nodes = new LinkedHashMap<>();
        keys.stream().collect(Collectors.partitioningBy(waiters::contains)).forEach((waits, column) -> {
            for (int row = 0; row < column.size(); row++) {
                Key key = column.get(row);
                int y = height * (2 * row + 1) / (2 * column.size());
                nodes.put(key, new Node(key.names(), key.isThread(), waits ? MARGIN : WIDTH - MARGIN, y));
            }
        });
        return nodes;
    }

    private static Set<Key> arrowsFrom(Key key, Map<Key, Set<Key>> arrows) {
        return arrows.computeIfAbsent(key, first -> new LinkedHashSet<>());
    }

    /** Adds all that can be reached, depth first, and returns the set. */
    private static Set<Key> visit(Key key, Map<Key, Set<Key>> arrows, Set<Key> seen) {
        if (seen.add(key)) {
            arrows.getOrDefault(key, Set.of()).forEach(next -> visit(next, arrows, seen));
        }
        return seen;
    }

    /** If another edge goes the opposite way, each is moved to one side. */
    private static Edge edge(Node from, Node to, boolean inCycle, boolean twoWay) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double aside = (twoWay ? 9 : 0) / Math.hypot(dx, dy);
        double start = shareWithin(from, dx, dy);
        double end = 1 - shareWithin(to, dx, dy);
        return new Edge(
                from.isThread() ? "waits for" : "held by",
                inCycle,
                (int) (from.x() + start * dx + aside * dy),
                (int) (from.y() + start * dy - aside * dx),
                (int) (from.x() + end * dx + aside * dy),
                (int) (from.y() + end * dy - aside * dx));
    }

    /** The share of a line from the node's centre that lies within the node, with a margin. */
    private static double shareWithin(Node node, double dx, double dy) {
        return Math.min((node.width() / 2.0 + 5) / Math.abs(dx), (NODE_HEIGHT / 2.0 + 7) / Math.abs(dy));
    }
}
