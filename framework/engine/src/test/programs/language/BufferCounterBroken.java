// expect: violation
// An update through a buffer can be lost like any other.
import java.nio.IntBuffer;

public class BufferCounterBroken {
    public static void main(String[] args) throws InterruptedException {
        IntBuffer count = IntBuffer.allocate(1);
        Thread other = new Thread(new ThreadGroup("counters"), () -> count.put(0, count.get(0) + 1));
        other.start();
        count.put(0, count.get(0) + 1);
        other.join();
        assert count.get(0) == 2;
    }
}
