// Each cell is a blocking queue of one place: a pawn puts itself in as the token, and takes itself out when it has left.
import dev.arbitro.api.flags.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

@org.pf4j.Extension
public class TokenBoard implements Board {
    private final Map<Cell, BlockingQueue<Pawn>> seats = new HashMap<>();
    private Field field;

    public void open(Field field) {
        this.field = field;
        for (int r = 0; r < field.rows(); r++)
            for (int c = 0; c < field.columns(); c++) seats.put(new Cell(r, c), new ArrayBlockingQueue<>(1));
    }

    public boolean place(Pawn pawn, Cell cell) {
        boolean seated = seats.get(cell).offer(pawn);
        if (seated) field.put(pawn, cell);
        return seated;
    }

    public void move(Pawn pawn, Cell from, Cell to) throws InterruptedException {
        seats.get(to).put(pawn);
        changeSeat(pawn, from, to);
    }

    public boolean tryMove(Pawn pawn, Cell from, Cell to) {
        boolean seated = seats.get(to).offer(pawn);
        if (seated) changeSeat(pawn, from, to);
        return seated;
    }

    public boolean tryMove(Pawn pawn, Cell from, Cell to, Duration patience) throws InterruptedException {
        boolean seated = seats.get(to).offer(pawn, patience.toNanos(), TimeUnit.NANOSECONDS);
        if (seated) changeSeat(pawn, from, to);
        return seated;
    }

    private void changeSeat(Pawn pawn, Cell from, Cell to) {
        field.clear(from); // both cells are ours, so the order of these two should not matter
        field.put(pawn, to);
        seats.get(from).remove();
    }
}
