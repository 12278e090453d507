package dev.arbitro.grader.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.arbitro.host.plugin.Primitives;
import dev.arbitro.host.result.ScenarioFacts;
import java.util.List;
import java.util.Map;

/** What building and testing some code has shown, without points. In the JSON, the cases differ only by their fields. */
@JsonTypeInfo(use = JsonTypeInfo.Id.DEDUCTION)
@JsonSubTypes({@JsonSubTypes.Type(Evaluation.Invalid.class), @JsonSubTypes.Type(Evaluation.Tested.class)})
public sealed interface Evaluation {
    /** The version of the worker's JDK. */
    int jdk();

    /** The code cannot be built or loaded. Another JDK might accept it. */
    record Invalid(@JsonProperty("refusal") String reason, int jdk) implements Evaluation {}

    /**
     * The code was loaded. More scenarios are added when a course asks for other ones, or for other sizes.
     *
     * @param primitives by the name of the part that uses them
     * @param scenarios by the name of the scenario with its size
     */
    record Tested(
            int jdk,
            List<String> notes,
            Map<String, List<Primitives.Use>> primitives,
            @JsonProperty("played") Map<String, ScenarioFacts> scenarios)
            implements Evaluation {
        public Tested with(Map<String, ScenarioFacts> played) {
            return new Tested(jdk, notes, primitives, played);
        }
    }
}
