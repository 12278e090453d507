package dev.arbitro.assignment.robots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @ParameterizedTest
    @CsvSource({"e,-1,-1", "r,-1,0", "t,-1,1", "d,0,-1", "g,0,1", "c,1,-1", "v,1,0", "b,1,1"})
    void eachKeyMovesItsWay(char key, int rows, int columns) {
        Position player = new Position(2, 2);
        Layout layout = new Layout(5, 5, player, List.of(), Set.of(player.moved(rows, columns)), "", 0);

        for (char other : "ertdgcvbx ".toCharArray()) {
            assertThat(new Board(layout).movePlayer(other))
                    .as("free after " + other)
                    .isEqualTo(other != key);
        }
    }

    @Test
    void ofTwoRobotsThatMeetTheLaterOneCrashes() {
        Layout layout =
                new Layout(5, 5, new Position(4, 2), List.of(new Position(0, 1), new Position(0, 3)), Set.of(), "", 0);

        for (int first = 0; first < 2; first++) {
            Board board = new Board(layout);
            assertThat(board.moveRobot(first)).isTrue();
            assertThat(board.moveRobot(1 - first)).isFalse();
        }
    }

    @Test
    void aRobotThatReachesThePlayerCatchesIt() {
        Board board = new Board(new Layout(5, 5, new Position(1, 1), List.of(new Position(0, 0)), Set.of(), "", 0));

        board.moveRobot(0);

        assertThat(board.movePlayer('b')).isFalse();
    }

    @Test
    void aChaseGoesAsStagedInEitherOrderOfRobots() {
        Layout layout =
                Layout.chase(70, 300).crashing(2, 0, 69).crashing(298, 33).caught();
        for (boolean ascending : new boolean[] {true, false}) {
            Board board = new Board(layout);
            Map<Integer, Integer> crashes = new TreeMap<>();
            int turn = 1;
            for (; board.movePlayer(layout.keys().charAt(turn - 1)); turn++) {
                for (int place = 0; place < 70; place++) {
                    int id = ascending ? place : 69 - place;
                    if (!crashes.containsKey(id) && !board.moveRobot(id)) {
                        crashes.put(id, turn);
                    }
                }
            }
            assertThat(crashes).isEqualTo(Map.of(0, 2, 69, 2, 33, 298));
            assertThat(turn).isEqualTo(300);
        }
    }
}
