// Naive: everybody meets at one CyclicBarrier three times a round; turns, captures and the clock are checked with short sleeps.
import dev.arbitro.api.flags.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

@org.pf4j.Extension
public class BarrierMaster implements Master {
    private Table table;
    private Settings s;
    private CyclicBarrier all;
    private volatile int turn;
    private volatile boolean stop, over;
    private volatile long deadline;
    private volatile List<Flag> flags;
    private final AtomicInteger flagsLeft = new AtomicInteger();

    private class Team {
        final Queue<Cell> taken = new ConcurrentLinkedQueue<>();
        final AtomicInteger walking = new AtomicInteger();
        final AtomicInteger points = new AtomicInteger();
        final int[] movesLeft = new int[s.pawnsPerPlayer()];
        List<Flag> orders;
    }

    public void play(Table table) throws Exception {
        this.table = table;
        s = table.settings();
        // The action runs at every meeting, but only the deadline set at the second one is used.
        all = new CyclicBarrier(1 + s.players() * (1 + s.pawnsPerPlayer()),
                () -> deadline = System.nanoTime() + s.maxTime().toNanos());
        List<Team> teams = new ArrayList<>();
        for (int p = 0; p < s.players(); p++) {
            int id = p;
            Team team = new Team();
            teams.add(team);
            table.startPlayer(id, () -> player(id, team));
        }
        all.await(); // placed
        while (!over) {
            flags = Help.drawFlags(table);
            flagsLeft.set(flags.size());
            stop = false;
            table.announceRound(flags);
            all.await(); // 1: announced
            all.await(); // 2: orders given
            while (flagsLeft.get() > 0 && System.nanoTime() - deadline < 0) Thread.sleep(10);
            stop = true;
            all.await(); // 3: stopped
            List<Score> scores = new ArrayList<>();
            for (Team t : teams) scores.add(new Score(t.points.get(), Arrays.stream(t.movesLeft).sum()));
            if (flagsLeft.get() == 0) table.announceScores(scores);
            else {
                table.announceEnd(scores);
                over = true;
            }
        }
        all.await(); // 1, where the others see that it is over
    }

    private void player(int id, Team team) throws Exception {
        for (int n = 0; n < s.pawnsPerPlayer(); n++) {
            while (turn != id) Thread.sleep(1);
            Pawn pawn = new Pawn(id, n);
            Cell start = Help.place(table, pawn);
            table.startPawn(pawn, () -> pawn(pawn, start, team));
            turn = (id + 1) % s.players();
        }
        all.await();
        while (true) {
            all.await();
            if (over) return;
            team.orders = flags;
            team.walking.set(s.pawnsPerPlayer());
            table.ordersGiven();
            all.await();
            while (true) {
                boolean last = team.walking.get() == 0; // read before the queue is emptied
                for (Cell c; (c = team.taken.poll()) != null; ) {
                    table.passOn(c);
                    flagsLeft.decrementAndGet();
                }
                if (last) break;
                Thread.sleep(10);
            }
            all.await();
        }
    }

    private void pawn(Pawn me, Cell at, Team team) throws Exception {
        Field field = table.field();
        long next = System.nanoTime();
        all.await();
        while (true) {
            all.await();
            if (over) return;
            all.await();
            while (!stop) {
                Help.sleepUntil(next);
                List<Cell> ways = Help.ways(table, at, team.orders);
                if (ways.isEmpty() || stop || System.nanoTime() - deadline >= 0) break;
                Cell to = Help.tryEach(table, me, at, ways);
                next = System.nanoTime() + (to == null ? Help.pause(s) : s.hold().toNanos());
                if (to == null) continue;
                at = to;
                if (field.flagAt(at) > 0) {
                    team.points.addAndGet(field.flagAt(at));
                    field.removeFlag(at);
                    team.taken.add(at);
                }
            }
            team.movesLeft[me.number()] = table.movesLeft();
            team.walking.decrementAndGet();
            all.await();
        }
    }
}
