package dev.arbitro.solution.flags;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Flag;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.api.flags.Settings;
import dev.arbitro.api.flags.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;

/** A player's thread: places its pawns, then sends the best of them to each flag, wave after wave. */
final class Player {
    /** With these steps (the R2 sequence), any number of points covers a rectangle evenly. */
    private static final double ACROSS = 0.7548776662466927;

    private static final double DOWN = 0.5698402909980532;

    private final Table table;
    private final Settings settings;
    private final int number;
    private final BlockingQueue<News> master;
    private final BlockingQueue<Wave> waves = new LinkedBlockingQueue<>();
    private final BlockingQueue<Runner.Report> reports = new LinkedBlockingQueue<>();
    private final List<Runner> runners = new ArrayList<>();
    /** What each pawn last said that it had left. */
    private final int[] moves;

    private int movesInAll;

    Player(Table table, int number, BlockingQueue<News> master) {
        this.table = table;
        this.settings = table.settings();
        this.number = number;
        this.master = master;
        this.moves = new int[settings.pawnsPerPlayer()];
        Arrays.fill(moves, settings.movesPerPawn());
        movesInAll = moves.length * settings.movesPerPawn();
    }

    void send(Wave wave) {
        waves.add(wave);
    }

    /** Runs until it is interrupted, and then ends its pawns in the same way. */
    void run(Semaphore turn, Semaphore nextTurn) {
        List<Thread> threads = new ArrayList<>();
        try {
            for (int index = 0; index < moves.length; index++) {
                Pawn pawn = new Pawn(number, index);
                turn.acquire();
                Runner runner = new Runner(table, pawn, place(pawn), reports);
                nextTurn.release();
                runners.add(runner);
                threads.add(table.startPawn(pawn, runner::run));
            }
            while (true) {
                master.add(new News.AtRest(number, movesInAll));
                play(waves.take());
            }
        } catch (InterruptedException gameOver) {
            threads.forEach(Thread::interrupt);
        }
    }

    private Cell place(Pawn pawn) {
        int index = pawn.number() * settings.players() + number + 1;
        int row = (int) (index * DOWN % 1 * settings.rows());
        for (int cell = row * settings.columns() + (int) (index * ACROSS % 1 * settings.columns()); ; cell++) {
            Cell wanted = new Cell(cell / settings.columns() % settings.rows(), cell % settings.columns());
            if (table.board().place(pawn, wanted)) {
                return wanted;
            }
        }
    }

    private void play(Wave wave) throws InterruptedException {
        Set<Pawn> sent = new HashSet<>();
        for (Cell flag : wave.flags()) {
            Route.search(
                            table.field(),
                            flag,
                            settings.movesPerPawn(),
                            (pawn, distance) ->
                                    pawn.player() == number ? moves[pawn.number()] >= distance : !wave.eager())
                    .filter(route -> route.pawn().player() == number && sent.add(route.pawn()))
                    .ifPresent(
                            route -> runners.get(route.pawn().number()).send(new Runner.Errand(route.cells(), wave)));
        }
        if (wave.first()) {
            table.ordersGiven();
        }
        wave.ordered().countDown();
        for (int out = sent.size(); out > 0; out--) {
            Runner.Report report = reports.take();
            movesInAll -= moves[report.pawn().number()] - report.movesLeft();
            moves[report.pawn().number()] = report.movesLeft();
            for (Flag flag : report.taken()) {
                table.passOn(flag.cell());
                master.add(new News.Capture(number, flag));
            }
        }
    }
}
