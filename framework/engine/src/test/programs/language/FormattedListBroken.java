// expect: race|exception
// So does formatting it.
import java.util.ArrayList;
import java.util.List;

public class FormattedListBroken {
    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>();
        new Thread(() -> list.add(1)).start();
        System.out.printf("%d: %s%n", 1, list);
    }
}
