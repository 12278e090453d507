// FAULT: The pawns of a player share one start semaphore, so one that is done early can take the permit of a slow team-mate, which sits out the round while the fast one is counted twice.
import dev.arbitro.api.flags.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

@org.pf4j.Extension
public class SysVMaster implements Master {
    /** A capture, or with no cell: the pawn has stopped, and value is its moves left. */
    private record Msg(Cell cell, int value) {}

    private Table table;
    private Settings s;
    private Semaphore[] turn, born, begin, mail, go;
    private final Semaphore done = new Semaphore(0), mutex = new Semaphore(1);

    // shared memory
    private final List<LinkedList<Msg>> queues = new ArrayList<>();
    private final Map<Integer, List<Flag>> orders = new ConcurrentHashMap<>();
    private List<Flag> flags;
    private Score[] scores;
    private Semaphore wake;
    private int flagsLeft;
    private long deadline;
    private volatile boolean stop, over;

    private static Semaphore[] semget(int n) {
        Semaphore[] set = new Semaphore[n];
        Arrays.setAll(set, i -> new Semaphore(0));
        return set;
    }

    private static void signalAll(Semaphore[] set) {
        for (Semaphore sem : set) sem.release();
    }

    public void play(Table table) throws Exception {
        this.table = table;
        s = table.settings();
        int players = s.players();
        turn = semget(players);
        born = semget(players);
        begin = semget(players);
        mail = semget(players);
        go = semget(players);
        scores = new Score[players];
        for (int p = 0; p < players; p++) queues.add(new LinkedList<>());
        for (int p = 0; p < players; p++) {
            int id = p;
            table.startPlayer(id, () -> player(id));
        }
        turn[0].release();
        done.acquire(players);
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        try {
            while (true) {
                flags = Help.drawFlags(table);
                flagsLeft = flags.size();
                Semaphore bell = wake = new Semaphore(0); // a new one, so that an old alarm cannot ring it
                stop = false;
                table.announceRound(flags);
                signalAll(begin);
                done.acquire(players);
                deadline = System.nanoTime() + s.maxTime().toNanos();
                Future<?> alarm = timer.schedule(() -> bell.release(), s.maxTime().toNanos(), TimeUnit.NANOSECONDS);
                for (Semaphore sem : go) sem.release(s.pawnsPerPlayer());
                bell.acquire();
                alarm.cancel(false);
                stop = true;
                done.acquire(players);
                if (flagsLeft > 0) break;
                table.announceScores(List.of(scores));
            }
            table.announceEnd(List.of(scores));
            over = true;
            signalAll(begin);
            for (Semaphore sem : go) sem.release(s.pawnsPerPlayer());
        } finally {
            timer.shutdownNow();
        }
    }

    private void msgsnd(int player, Msg m) throws InterruptedException {
        mutex.acquire();
        queues.get(player).add(m);
        mutex.release();
        mail[player].release();
    }

    private Msg msgrcv(int player) throws InterruptedException {
        mail[player].acquire();
        mutex.acquire();
        Msg m = queues.get(player).remove();
        mutex.release();
        return m;
    }

    private void player(int id) throws InterruptedException {
        for (int n = 0; n < s.pawnsPerPlayer(); n++) {
            turn[id].acquire();
            Pawn pawn = new Pawn(id, n);
            table.startPawn(pawn, () -> pawn(pawn));
            born[id].acquire();
            turn[(id + 1) % s.players()].release();
        }
        done.release();
        int points = 0;
        while (true) {
            begin[id].acquire();
            if (over) return;
            orders.put(id, flags);
            table.ordersGiven();
            done.release();
            int moves = 0;
            for (int stopped = 0; stopped < s.pawnsPerPlayer(); ) {
                Msg m = msgrcv(id);
                if (m.cell() == null) {
                    moves += m.value();
                    stopped++;
                    continue;
                }
                points += m.value();
                table.passOn(m.cell());
                mutex.acquire();
                if (--flagsLeft == 0) wake.release();
                mutex.release();
            }
            scores[id] = new Score(points, moves);
            done.release();
        }
    }

    private void pawn(Pawn me) throws InterruptedException {
        Cell at = Help.place(table, me);
        born[me.player()].release();
        long next = System.nanoTime();
        while (true) {
            go[me.player()].acquire();
            if (over) return;
            while (!stop) {
                Help.sleepUntil(next);
                List<Cell> ways = Help.ways(table, at, orders.get(me.player()));
                if (ways.isEmpty() || stop || System.nanoTime() - deadline >= 0) break;
                Cell to = Help.tryEach(table, me, at, ways);
                next = System.nanoTime() + (to == null ? Help.pause(s) : s.hold().toNanos());
                if (to == null) continue;
                at = to;
                int won = Help.pickUp(table, at);
                if (won > 0) msgsnd(me.player(), new Msg(at, won));
            }
            msgsnd(me.player(), new Msg(null, table.movesLeft()));
        }
    }
}
