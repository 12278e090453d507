package dev.arbitro.grader.input;

import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Streams the scalars of a YAML file as text, so that no type is guessed and a large file takes no memory. */
public final class YamlScalars {
    /**
     * A scalar.
     *
     * @param keys those of the mappings around it, from the outside in
     * @param item its position in the outermost list around it, or -1
     */
    public record Scalar(List<String> keys, int item, Value value) {}

    /** A mapping or a list that is open. */
    private static final class Level {
        final boolean isMapping;

        @Nullable
        String key;

        int item;

        Level(boolean isMapping) {
            this.isMapping = isMapping;
        }
    }

    private final String file;
    private final Consumer<Scalar> consumer;
    private final Deque<Level> levels = new ArrayDeque<>();
    private final Map<String, String> anchors = new HashMap<>();

    private YamlScalars(String file, Consumer<Scalar> consumer) {
        this.file = file;
        this.consumer = consumer;
    }

    public static void read(String file, Reader text, Consumer<Scalar> consumer) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        try {
            new Yaml(options).parse(text).forEach(new YamlScalars(file, consumer)::accept);
        } catch (MarkedYAMLException e) {
            throw new BadInput(placeOf(file, e.getProblemMark()) + " is not YAML: " + e.getProblem() + ".");
        } catch (YAMLException e) {
            throw new BadInput(file + " is not YAML: " + e.getMessage() + ".");
        }
    }

    private void accept(Event event) {
        if (event instanceof CollectionStartEvent) {
            levels.addLast(new Level(event instanceof MappingStartEvent));
        } else if (event instanceof CollectionEndEvent) {
            levels.removeLast();
            advance();
        } else if (event instanceof ScalarEvent scalar) {
            if (scalar.getAnchor() != null) {
                anchors.put(scalar.getAnchor(), scalar.getValue());
            }
            accept(scalar.getValue(), event.getStartMark());
        } else if (event instanceof AliasEvent alias) {
            accept(anchors.getOrDefault(alias.getAnchor(), "*" + alias.getAnchor()), event.getStartMark());
        }
    }

    private void accept(String text, Mark mark) {
        Level level = levels.peekLast();
        if (level != null && level.isMapping && level.key == null) {
            level.key = text;
            return;
        }
        List<String> keys =
                levels.stream().flatMap(open -> Stream.ofNullable(open.key)).toList();
        int item = levels.stream()
                .filter(open -> !open.isMapping)
                .mapToInt(open -> open.item)
                .findFirst()
                .orElse(-1);
        String place = placeOf(file, mark) + (keys.isEmpty() ? "" : ", " + String.join(".", keys));
        consumer.accept(new Scalar(keys, item, new Value(text.strip(), place)));
        advance();
    }

    private void advance() {
        Level level = levels.peekLast();
        if (level != null) {
            level.key = null;
            level.item++;
        }
    }

    private static String placeOf(String file, Mark mark) {
        return file + ", line " + (mark.getLine() + 1);
    }
}
