package dev.arbitro.assignment.flags.match;

import static java.util.Objects.requireNonNull;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Flag;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.api.flags.Score;
import dev.arbitro.api.flags.Settings;
import dev.arbitro.assignment.flags.field.Matrix;
import dev.arbitro.assignment.flags.field.Verdicts;
import dev.arbitro.spi.Rule;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a game from the first pawn to the end. Each method is a judgement. */
final class MatchReferee {
    private final Settings settings;
    private final Verdicts verdicts;
    private final Matrix matrix;
    private final Pieces pieces;
    private final Timekeeper time;
    private final Set<Role> started = new HashSet<>();
    private final int[] points;
    private @Nullable Round round;
    private int rounds;
    private Duration firstRoundAt = Duration.ZERO;
    private boolean anyMove;
    private boolean over;

    MatchReferee(Match match, Verdicts verdicts) {
        this.settings = match.settings();
        this.verdicts = verdicts;
        this.matrix = verdicts.matrix();
        this.pieces = new Pieces(match, verdicts);
        this.time = new Timekeeper(match, verdicts);
        this.points = new int[settings.players()];
    }

    void starts(Role role) {
        requireInGame(role);
        if (!started.add(role)) {
            throw new IllegalStateException(role + " has been started before");
        }
    }

    int movesLeft(Pawn pawn) {
        return pieces.movesLeft(pawn);
    }

    /** Returns false for a board that only writes a pawn back where it was. */
    boolean puts(Role by, Pawn pawn, Cell cell) {
        requireInGame(new Role.OfPawn(pawn));
        verdicts.requireFree(MasterRules.MOVES, pawn, cell);
        Cell from = pieces.cellOf(pawn);
        if (from == null) {
            pieces.place(by, pawn, cell);
        } else if (!from.equals(cell)) {
            judgeMoment(pawn);
            pieces.move(by, pawn, cell, time.now());
            time.moved();
            anyMove = true;
        }
        return !cell.equals(from);
    }

    void clears(Role by, Cell cell) {
        Pawn erased = matrix.pawnAt(cell);
        if (erased != null && !by.equals(new Role.OfPawn(erased)) && cell.equals(pieces.cellOf(erased))) {
            verdicts.fatal(
                    MasterRules.MOVES,
                    "Pawn " + erased + " is erased from " + cell + " by " + by + ".",
                    "Does each pawn give the board the cell that it is really in?");
        }
    }

    void removesFlag(Role by, Cell cell) {
        int earned =
                roundFor(MasterRules.CAPTURES, "A flag is removed by " + by).take(by, cell);
        if (earned > 0 && by instanceof Role.OfPawn taker) {
            points[taker.pawn().player()] += earned;
            time.captured();
        }
    }

    void ordersGiven(Role by) {
        if (roundFor(MasterRules.ORDERS, "ordersGiven is called by " + by).ordersGivenBy(by)) {
            time.startRound();
        }
    }

    void passesOn(Role by, Cell cell) {
        roundFor(MasterRules.CAPTURES, "A capture is passed on by " + by).passOn(by, cell);
    }

    void roundBegins(Role by, List<Flag> flags) {
        requireMaster(by);
        if (pieces.unplaced() > 0) {
            verdicts.fatal(
                    MasterRules.PLACEMENT,
                    "The first round is announced with " + pieces.unplaced() + " of the pawns not placed.",
                    "The master waits until every player has placed its last pawn.");
        }
        if (round != null) {
            verdicts.fatal(MasterRules.SCORES, "A round is announced before the scores of the last one.", "");
        }
        firstRoundAt = rounds++ == 0 ? time.now() : firstRoundAt;
        round = new Round(settings, verdicts, flags);
        time.startRound();
    }

    void roundEnds(Role by, List<Score> scores) {
        requireMaster(by);
        Round ended = roundFor(MasterRules.SCORES, "The scores are announced");
        ended.requireAllTold();
        if (ended.standingFlags().isEmpty()) {
            time.requirePromptStop();
        } else {
            requirePlay(ended);
        }
        ended.requireAllTaken();
        judgeAnnouncement(scores);
        // Such a master could go on for ever, since no moves are used up.
        if (!ended.standingFlags().isEmpty()) {
            verdicts.stage().abandon();
        }
        round = null;
    }

    void gameEnds(Role by, List<Score> scores) {
        requireMaster(by);
        Round last = roundFor(MasterRules.CLOCK, "The end is announced");
        last.requireAllTold();
        requirePlay(last);
        if (last.standingFlags().isEmpty()) {
            time.requirePromptStop();
        }
        time.requireTimeIsUp();
        judgeAnnouncement(scores);
        round = null;
        over = true;
    }

    void allHaveEnded() {
        if (!over) {
            verdicts.fatal(
                    MasterRules.CLOCK, "Every thread has ended, and the end of the game was never announced.", "");
        }
        int missing = settings.players() * (settings.pawnsPerPlayer() + 1) - started.size();
        if (missing > 0) {
            verdicts.broken(MasterRules.PLACEMENT, missing + " of the players and pawns never had a thread.", "");
        }
    }

    Snapshot snapshot() {
        Duration played = rounds == 0 ? Duration.ZERO : time.now().minus(firstRoundAt);
        return new Snapshot(settings, matrix.copy(), rounds, scores(), played);
    }

    private List<Score> scores() {
        return IntStream.range(0, points.length)
                .mapToObj(player -> new Score(points[player], pieces.movesLeftOf(player)))
                .toList();
    }

    private void judgeMoment(Pawn pawn) {
        if (round == null) {
            String when =
                    over ? "after the end of the game" : rounds == 0 ? "before the first round" : "between two rounds";
            verdicts.broken(
                    rounds == 0 ? MasterRules.ORDERS : MasterRules.MOVES,
                    "Pawn " + pawn + " moves " + when + ".",
                    "Telling a pawn to stop is not enough: wait until it has.");
            return;
        }
        round.silentPlayer()
                .ifPresent(player -> verdicts.broken(
                        MasterRules.ORDERS,
                        "Pawn " + pawn + " moves before " + player + " has given its first orders.",
                        "What holds the pawns back until every player has called ordersGiven, in each round anew?"));
    }

    private void judgeAnnouncement(List<Score> announced) {
        time.requireNotOverdue();
        List<Score> truth = scores();
        if (announced.size() != truth.size()) {
            verdicts.broken(
                    MasterRules.SCORES,
                    announced.size() + " scores are announced for " + truth.size() + " players.",
                    "");
            return;
        }
        IntStream.range(0, truth.size())
                .filter(player -> !announced.get(player).equals(truth.get(player)))
                .findFirst()
                .ifPresent(
                        player -> verdicts.broken(
                                MasterRules.SCORES,
                                "The master announces " + inWords(announced.get(player)) + " for "
                                        + new Role.OfPlayer(player) + ", which has " + inWords(truth.get(player)) + ".",
                                "Can two threads add to one total at once? Has every pawn stopped, and told of its last move?"));
    }

    private void requirePlay(Round ended) {
        if (anyMove && !time.pawnsHaveIdled()) {
            return;
        }
        for (Cell flag : ended.standingFlags()) {
            Stream.concat(Stream.of(flag), matrix.neighboursOf(flag).stream())
                    .flatMap(cell -> Stream.ofNullable(matrix.pawnAt(cell)))
                    .filter(pawn -> pieces.movesLeft(pawn) > 0 || flag.equals(pieces.cellOf(pawn)))
                    .findFirst()
                    .ifPresent(pawn -> verdicts.fatal(
                            MasterRules.PLAYING,
                            "The round runs out with the flag of " + flag + " untaken, while pawn " + pawn
                                    + " stands in " + pieces.cellOf(pawn) + " with " + pieces.movesLeft(pawn)
                                    + " moves left.",
                            "Was the pawn never told, or did it miss its wake-up?"));
        }
    }

    /** The round that is under way. Without one, what has just happened is the end of the play. */
    private Round roundFor(Rule rule, String what) {
        if (round == null) {
            verdicts.fatal(
                    rule,
                    what + " while no round is under way.",
                    "Has the master waited for everyone before it announced?");
        }
        return requireNonNull(round);
    }

    private void requireMaster(Role by) {
        if (over) {
            verdicts.fatal(MasterRules.CLOCK, "There is an announcement after the end of the game.", "");
        }
        if (!by.equals(Role.MASTER)) {
            verdicts.broken(MasterRules.SCORES, "An announcement is made by " + by + ".", "Only the master announces.");
        }
    }

    private void requireInGame(Role role) {
        Pawn pawn = role instanceof Role.OfPawn own ? own.pawn() : new Pawn(((Role.OfPlayer) role).player(), 0);
        if (pawn.player() < 0
                || pawn.player() >= settings.players()
                || pawn.number() < 0
                || pawn.number() >= settings.pawnsPerPlayer()) {
            throw new IllegalArgumentException("there is no " + role + " among " + settings.players() + " players with "
                    + settings.pawnsPerPlayer() + " pawns each, all counted from 0");
        }
    }

    private static String inWords(Score score) {
        return score.points() + " points and " + score.movesLeft() + " moves left";
    }
}
