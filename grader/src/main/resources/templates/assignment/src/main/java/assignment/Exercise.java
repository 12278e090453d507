package assignment;

import contract.Buffer;
import dev.arbitro.spi.*;
import java.util.List;
import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.pf4j.ExtensionPoint;

@Extension
public final class Exercise implements Assignment {
    private static final Rule ITEMS = Rule.of("items", 3);
    private static final Rule BOUND = Rule.of("bound", 1).onlyWith(ITEMS);
    private static final Rule WAITING = Rule.of("waiting", 1).forbidding(Kind.BUSY_WAIT).onlyWith(ITEMS);

    private enum Part { COUNTS }

    public String id() { return "{{id}}"; }

    public String title() { return "Write a bounded buffer for producers and consumers"; }

    public List<Class<? extends ExtensionPoint>> contracts() { return List.of(Buffer.class); }

    public Rubric rubric() { return Rubric.of(ITEMS, BOUND, WAITING).worth("one-pair", 40).worth("crowd", 60); }

    public List<Scenario> scenarios() {
        return List.of(
                Scenario.of("one-pair", Scenario.Mode.EXPLORED, "1 pair, 3 items, 2 places", List.of(game(1, 3, 2))),
                Scenario.of("crowd", Scenario.Mode.SAMPLED, "3 pairs, 2 items each, 1 place", List.of(game(3, 2, 1))));
    }

    private static Game game(int pairs, int each, int capacity) {
        return stage -> {
            Buffer buffer = stage.create(Buffer.class);
            buffer.open(capacity);
            int[] held = {0}; // puts that have returned, less takes that have begun
            int[] taken = new int[pairs * each];
            stage.appoint(() -> IntStream.concat(IntStream.of(held), IntStream.of(taken)).toArray());
            for (int pair = 0; pair < pairs; pair++) {
                int first = pair * each;
                stage.start("producer " + pair, () -> {
                    for (int item = first; item < first + each; item++) {
                        buffer.put(item);
                        stage.witness(Event.of("has put " + item).changing(Part.COUNTS), () -> {
                            if (++held[0] > capacity) {
                                stage.violation(BOUND, "put() returned although the buffer was full.");
                            }
                        });
                    }
                });
                stage.start("consumer " + pair, () -> {
                    for (int turn = 0; turn < each; turn++) {
                        stage.witness(Event.of("asks").changing(Part.COUNTS), () -> { held[0]--; });
                        int item = buffer.take();
                        int next = turn;
                        stage.witness(Event.of("gets " + item).changing(Part.COUNTS), () -> {
                            if (item < 0 || item >= taken.length || taken[item]++ > 0 || pairs == 1 && item != next) {
                                stage.violation(ITEMS, "take() returned " + item + ", which was not the oldest item.");
                            }
                        });
                    }
                });
            }
            stage.joinAll();
            stage.settle();
        };
    }
}
