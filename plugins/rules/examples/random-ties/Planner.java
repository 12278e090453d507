package dev.arbitro.solution.rules;

import dev.arbitro.api.rules.*;
import java.util.*;

/** Takes the best of 100 random walks. */
@org.pf4j.Extension
public class Planner implements Bot {
    private final Random random = new Random();

    @Override
    public List<Direction> move(Situation situation) {
        Aim aim = new Aim(situation);
        Walk best = null;
        for (int tries = 0; tries < 100 || best == null; tries++) {
            Walk walk = Walk.start(situation);
            while (walk != null && walk.alive() && walk.path().size() < situation.steps()) {
                Direction direction = Direction.values()[random.nextInt(4)];
                walk = walk.step(direction, situation.game(), situation.mover().player().side()).orElse(null);
                if (walk != null && (best == null || aim.worth(walk) > aim.worth(best))) best = walk;
            }
        }
        return best.path();
    }
}
