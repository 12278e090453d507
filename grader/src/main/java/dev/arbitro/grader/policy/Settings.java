package dev.arbitro.grader.policy;

import dev.arbitro.grader.input.Document;
import dev.arbitro.grader.input.Value;
import dev.arbitro.grader.input.Words;
import dev.arbitro.grader.input.YamlScalars;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The settings of a YAML file by their dotted names, with none unknown and none given twice. */
final class Settings {
    private final Map<String, List<Value>> values = new LinkedHashMap<>();

    /** In the known names, {@code *} stands for a key of the user's choice. */
    Settings(Document document, List<String> known) {
        // Word processors and web pages bring in spaces and quotes that YAML takes for letters.
        String text = document.text().replaceAll("\\h", " ").replaceAll("[\u201C\u201D]", "\"");
        YamlScalars.read(document.name(), new StringReader(text), scalar -> {
            if (!scalar.value().isEmpty()) {
                add(scalar, known);
            } else if (String.join(".", scalar.keys()).matches("(.*\\.)?\\d+ ?%?")) {
                throw scalar.value()
                        .problem(
                                "between braces a comma ends a value, so write a decimal point, or put the number in quotes.");
            }
        });
    }

    Optional<Value> one(String name) {
        List<Value> all = values.getOrDefault(name, List.of());
        if (all.size() > 1) {
            throw all.get(1).problem("takes one value, not a list.");
        }
        return all.stream().findFirst();
    }

    /** A list may also be written as words with commas between them. */
    List<Value> list(String name) {
        return values.getOrDefault(name, List.of()).stream()
                .flatMap(value -> Arrays.stream(value.text().split("[,;]", -1))
                        .map(word -> new Value(word.strip(), value.place())))
                .filter(value -> !value.isEmpty())
                .toList();
    }

    /** The settings under a name, by the rest of their names. */
    Map<String, Value> under(String name) {
        Map<String, Value> found = new LinkedHashMap<>();
        values.keySet().stream()
                .filter(key -> key.startsWith(name + "."))
                .forEach(key -> found.put(key.substring(name.length() + 1), one(key).orElseThrow()));
        return found;
    }

    private void add(YamlScalars.Scalar scalar, List<String> known) {
        Value value = scalar.value();
        if (scalar.keys().isEmpty()) {
            throw value.isNot("a setting, which is written as in \"scale: 30\"");
        }
        String name = String.join(".", scalar.keys());
        if (known.stream().noneMatch(pattern -> Glob.matches(pattern, name))) {
            List<String> inner = known.stream()
                    .filter(each -> each.startsWith(scalar.keys().get(0) + "."))
                    .toList();
            throw value.problem(
                    inner.isEmpty()
                            ? "there is no such setting." + Words.hint(name, known)
                            : "expected " + String.join(", ", inner).replace("*", "NAME") + ".");
        }
        List<Value> earlier = values.computeIfAbsent(name, key -> new ArrayList<>());
        if (!earlier.isEmpty() && scalar.item() <= 0) {
            throw value.problem("is set twice.");
        }
        earlier.add(value);
    }
}
