// FAULT: A blocked pawn swallows an interrupt that comes during its back-off sleep, so it never reports and the master waits for ever.
import dev.arbitro.api.flags.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

@org.pf4j.Extension
public class InterruptMaster implements Master {
    private Table table;
    private Settings s;
    private Phaser staff;
    private final List<Runner> runners = new CopyOnWriteArrayList<>();
    private volatile List<Flag> flags;
    private volatile CountDownLatch remaining;
    private volatile boolean over;

    public void play(Table table) throws Exception {
        this.table = table;
        s = table.settings();
        staff = new Phaser(s.players() + 1);
        List<Coach> coaches = new ArrayList<>();
        for (int p = 0; p < s.players(); p++) {
            coaches.add(new Coach(p));
            table.startPlayer(p, coaches.get(p));
        }
        for (int turn = 0; turn < s.players() * s.pawnsPerPlayer(); turn++) staff.arriveAndAwaitAdvance();
        while (true) {
            flags = Help.drawFlags(table);
            remaining = new CountDownLatch(flags.size());
            table.announceRound(flags);
            staff.arriveAndAwaitAdvance(); // announced
            staff.arriveAndAwaitAdvance(); // orders given
            long deadline = System.nanoTime() + s.maxTime().toNanos();
            for (Runner r : runners) r.gate.release();
            remaining.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            for (Runner r : runners) r.thread.interrupt();
            staff.arriveAndAwaitAdvance(); // every pawn has reported
            List<Score> scores = coaches.stream().map(c -> new Score(c.points, c.moves)).toList();
            if (remaining.getCount() > 0) {
                table.announceEnd(scores);
                break;
            }
            table.announceScores(scores);
        }
        over = true;
        staff.arriveAndAwaitAdvance();
        for (Runner r : runners) r.gate.release();
        for (Runner r : runners) r.thread.join();
    }

    private class Coach implements Table.Body {
        final int id;
        final BlockingQueue<Object> news = new LinkedBlockingQueue<>();
        List<Flag> orders;
        int points, moves;

        Coach(int id) { this.id = id; }

        public void run() throws InterruptedException {
            for (int turn = 0; turn < s.players() * s.pawnsPerPlayer(); turn++) {
                if (turn % s.players() == id) {
                    Pawn pawn = new Pawn(id, turn / s.players());
                    Runner r = new Runner(this, pawn, Help.place(table, pawn));
                    r.thread = table.startPawn(pawn, r);
                    runners.add(r);
                }
                staff.arriveAndAwaitAdvance();
            }
            while (true) {
                staff.arriveAndAwaitAdvance();
                if (over) return;
                orders = flags;
                table.ordersGiven();
                staff.arriveAndAwaitAdvance();
                moves = 0;
                for (int stopped = 0; stopped < s.pawnsPerPlayer(); ) {
                    Object item = news.take();
                    if (item instanceof Flag f) {
                        points += f.points();
                        table.passOn(f.cell());
                        remaining.countDown();
                    } else {
                        moves += (Integer) item;
                        stopped++;
                    }
                }
                staff.arriveAndAwaitAdvance();
            }
        }
    }

    private class Runner implements Table.Body {
        final Semaphore gate = new Semaphore(0);
        final Coach coach;
        final Pawn me;
        Thread thread;
        Cell at;
        long next = System.nanoTime();

        Runner(Coach coach, Pawn me, Cell at) {
            this.coach = coach;
            this.me = me;
            this.at = at;
        }

        public void run() {
            while (true) {
                gate.acquireUninterruptibly(); // an early interrupt stays pending
                if (over) return;
                try {
                    roam();
                } catch (InterruptedException stop) {
                    coach.news.add(table.movesLeft());
                }
            }
        }

        /** Ends only by the round's one interrupt. */
        void roam() throws InterruptedException {
            while (true) {
                Help.sleepUntil(next);
                if (Thread.interrupted()) throw new InterruptedException();
                List<Cell> ways = Help.ways(table, at, coach.orders);
                if (ways.isEmpty()) new CountDownLatch(1).await();
                Cell to = Help.tryEach(table, me, at, ways);
                if (to == null) {
                    try {
                        TimeUnit.NANOSECONDS.sleep(Help.pause(s));
                    } catch (InterruptedException e) {
                        // just try again
                    }
                    continue;
                }
                at = to;
                next = System.nanoTime() + s.hold().toNanos();
                int won = Help.pickUp(table, at);
                if (won > 0) coach.news.add(new Flag(at, won));
            }
        }
    }
}
