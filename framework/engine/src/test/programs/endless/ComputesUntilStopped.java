// expect: right
import java.util.*;

/** The flag stops work. It is not what the worker waits for. */
public class ComputesUntilStopped {
    static volatile boolean stop;

    public static void main(String[] none) throws Exception {
        Thread worker = new Thread(() -> {
            List<Long> powers = new ArrayList<>();
            long power = 1;
            while (!stop) {
                power = power * 3 % 1_000_003;
                powers.add(power);
            }
        });
        worker.start();
        Thread.sleep(500);
        stop = true;
        worker.join();
    }
}
