package dev.arbitro.assignment.wild.scenario;

import dev.arbitro.spi.Game;
import dev.arbitro.spi.Scenario;
import java.util.List;

/** The scenarios for several threads. */
public final class MeetingScenarios {
    private MeetingScenarios() {}

    public static List<Scenario> all() {
        return List.of(
                of(
                        "enter-at-once",
                        Scenario.Mode.EXPLORED,
                        "2 players enter an unloaded sector, or one room, at once",
                        BorderMeetings.enterAtOnce()),
                of(
                        "leave-and-enter",
                        Scenario.Mode.EXPLORED,
                        "1 player leaves a sector or a room as another enters",
                        BorderMeetings.leaveAndEnter()),
                of(
                        "opposite-ways",
                        Scenario.Mode.EXPLORED,
                        "2 players cross a border in opposite directions",
                        BorderMeetings.oppositeWays()),
                of(
                                "slow-read",
                                Scenario.Mode.SAMPLED,
                                "players go about other sectors while one is read slowly",
                                TroubledMeetings.slowRead())
                        .keepingTime()
                        .searching(20_000),
                of(
                        "failed-read",
                        Scenario.Mode.SAMPLED,
                        "reads fail for 1 player, and for 2 who want the same sector",
                        TroubledMeetings.failedRead()),
                of(
                        "crowd",
                        Scenario.Mode.SAMPLED,
                        "up to 4 players move, hunt and look where 4 sectors meet",
                        CrowdedMeetings.crowd()),
                of(
                        "live",
                        Scenario.Mode.LIVE,
                        "8 players for 300 calls each, on real threads",
                        List.of(stage -> CrowdedMeetings.throng(0, 8, 300).play(stage))));
    }

    private static Scenario of(String id, Scenario.Mode mode, String description, List<Game> games) {
        return Scenario.of(id, mode, description, games)
                .after(WalkScenarios.FIRST)
                .limitedTo(WalkScenarios.MOST_STEPS, WalkScenarios.MOST_WORK)
                .searching(mode == Scenario.Mode.EXPLORED ? 100_000 : 50_000);
    }
}
