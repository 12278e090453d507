package dev.arbitro.solution.flags;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Flag;
import dev.arbitro.api.flags.Master;
import dev.arbitro.api.flags.Score;
import dev.arbitro.api.flags.Settings;
import dev.arbitro.api.flags.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.pf4j.Extension;

/** Runs each round as waves of errands, until the flags are gone, nobody can reach one, or the time is up. */
@Extension
public final class WaveMaster implements Master {
    @Override
    public void play(Table table) throws InterruptedException {
        new Game(table).run();
    }

    /** The master's state during one game. Only its thread uses it. */
    private static final class Game {
        private final Table table;
        private final Settings settings;
        private final BlockingQueue<News> news = new LinkedBlockingQueue<>();
        private final List<Player> players = new ArrayList<>();
        private final List<Score> scores = new ArrayList<>();
        private final List<Cell> standing = new ArrayList<>();
        private final AtomicBoolean timeIsUp = new AtomicBoolean();
        private long deadline;

        Game(Table table) {
            this.table = table;
            this.settings = table.settings();
        }

        void run() throws InterruptedException {
            List<Thread> threads = startPlayers();
            while (playRound()) {
                table.announceScores(scores);
            }
            table.announceEnd(scores);
            threads.forEach(Thread::interrupt);
        }

        private List<Thread> startPlayers() throws InterruptedException {
            List<Semaphore> turns = new ArrayList<>();
            for (int number = 0; number < settings.players(); number++) {
                turns.add(new Semaphore(number == 0 ? 1 : 0));
                scores.add(new Score(0, 0));
            }
            List<Thread> threads = new ArrayList<>();
            for (int number = 0; number < settings.players(); number++) {
                Player player = new Player(table, number, news);
                Semaphore turn = turns.get(number);
                Semaphore next = turns.get((number + 1) % turns.size());
                players.add(player);
                threads.add(table.startPlayer(number, () -> player.run(turn, next)));
            }
            for (int waiting = players.size(); waiting > 0; waiting--) {
                hear(news.take());
            }
            return threads;
        }

        /** Returns whether every flag was taken in time. */
        private boolean playRound() throws InterruptedException {
            List<Flag> flags = Flags.draw(table);
            flags.forEach(flag -> standing.add(flag.cell()));
            table.announceRound(flags);
            boolean moved = playWave(true, false);
            while (!standing.isEmpty() && !timeIsUp.get()) {
                // Pawns are spared while that gets anywhere. Then the nearest may be another player's, with no moves.
                boolean eager = !moved;
                moved = playWave(false, eager);
                if (eager && !moved) {
                    TimeUnit.NANOSECONDS.sleep(deadline - System.nanoTime());
                    timeIsUp.set(true);
                }
            }
            return !timeIsUp.get();
        }

        /** Returns whether any pawn has moved. */
        private boolean playWave(boolean first, boolean eager) throws InterruptedException {
            int movesBefore = movesLeft();
            Wave wave = new Wave(List.copyOf(standing), first, eager, new CountDownLatch(players.size()), timeIsUp);
            players.forEach(player -> player.send(wave));
            if (first) {
                wave.ordered().await();
                deadline = System.nanoTime() + settings.maxTime().toNanos();
            }
            for (int waiting = players.size(); waiting > 0; ) {
                News next =
                        timeIsUp.get() ? news.take() : news.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (next == null) {
                    timeIsUp.set(true);
                } else if (hear(next)) {
                    waiting--;
                }
            }
            return movesLeft() < movesBefore;
        }

        /** Returns whether the player is at rest. */
        private boolean hear(News heard) {
            if (heard instanceof News.Capture capture) {
                Score score = scores.get(capture.player());
                scores.set(
                        capture.player(),
                        new Score(score.points() + capture.flag().points(), score.movesLeft()));
                standing.remove(capture.flag().cell());
                return false;
            }
            News.AtRest rest = (News.AtRest) heard;
            scores.set(rest.player(), new Score(scores.get(rest.player()).points(), rest.movesLeft()));
            return true;
        }

        private int movesLeft() {
            return scores.stream().mapToInt(Score::movesLeft).sum();
        }
    }
}
