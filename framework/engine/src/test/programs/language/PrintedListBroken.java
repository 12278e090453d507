// expect: race|exception
// Printing a list goes through it, while another thread adds to it.
import java.util.ArrayList;
import java.util.List;

public class PrintedListBroken {
    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>();
        new Thread(() -> list.add(1)).start();
        System.out.println("so far: " + list);
    }
}
