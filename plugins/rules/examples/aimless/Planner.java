package dev.arbitro.solution.rules;

import dev.arbitro.api.rules.*;
import java.util.*;

@org.pf4j.Extension
public class Planner implements Bot {
    @Override
    public List<Direction> move(Situation situation) {
        List<Direction> directions = Arrays.asList(Direction.values());
        Collections.shuffle(directions);
        for (Direction direction : directions) {
            if (Walk.start(situation).step(direction, situation.game(), situation.mover().player().side()).isPresent()) {
                return List.of(direction);
            }
        }
        throw new IllegalStateException();
    }
}
