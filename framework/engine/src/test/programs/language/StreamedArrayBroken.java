// expect: violation
// The stream can see the array half written.
import java.util.stream.IntStream;

public class StreamedArrayBroken {
    public static void main(String[] args) {
        int[] cells = new int[2];
        new Thread(() -> {
            cells[0] = 1;
            cells[1] = 1;
        }).start();
        assert IntStream.of(cells).sum() != 1;
    }
}
