package dev.arbitro.assignment.robots;

import java.util.Optional;

/** Presses the player's keys. */
interface Pilot {
    /** Is called by the player's thread when it is its turn, counted from 0. Nothing ends the game. */
    Optional<Character> press(int turn, RobotsReferee referee);

    /** No game that it plays is longer. */
    int mostTurns();

    /** Is called by the game's first thread when all others are at rest. */
    default void sees(RobotsReferee referee) {}

    /** Presses these keys, whatever happens. */
    record Scripted(String keys) implements Pilot {
        @Override
        public Optional<Character> press(int turn, RobotsReferee referee) {
            return turn < keys.length() ? Optional.of(keys.charAt(turn)) : Optional.empty();
        }

        @Override
        public int mostTurns() {
            return keys.length();
        }
    }
}
