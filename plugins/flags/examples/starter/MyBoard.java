import dev.arbitro.api.flags.Board;
import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Field;
import dev.arbitro.api.flags.Pawn;
import java.time.Duration;
import org.pf4j.Extension;

/** Guards the cells of the field, with one semaphore for each. */
@Extension
public class MyBoard implements Board {
    @Override
    public void open(Field field) {}

    @Override
    public boolean place(Pawn pawn, Cell cell) {
        return false;
    }

    @Override
    public void move(Pawn pawn, Cell from, Cell to) throws InterruptedException {}

    @Override
    public boolean tryMove(Pawn pawn, Cell from, Cell to) {
        return false;
    }

    @Override
    public boolean tryMove(Pawn pawn, Cell from, Cell to, Duration patience) throws InterruptedException {
        return false;
    }
}
