// expect: violation
// The textbook lost update, at the size at which lectures show it.
import java.util.List;

public class MillionIncrementsBroken {
    static int count;

    static void work() {
        for (int i = 0; i < 1_000_000; i++) {
            count++;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        List<Thread> threads = List.of(new Thread(MillionIncrementsBroken::work), new Thread(MillionIncrementsBroken::work));
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        assert count == 2_000_000;
    }
}
