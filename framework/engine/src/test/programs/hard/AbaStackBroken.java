// expect: violation
// A pop that sleeps through two pops and a push of its node puts a node that is taken back on top.
import java.util.concurrent.atomic.AtomicReference;

public class AbaStackBroken {
    static final class Node {
        volatile Node next;
    }

    static final AtomicReference<Node> top = new AtomicReference<>();

    static void push(Node node) {
        Node head;
        do {
            head = top.get();
            node.next = head;
        } while (!top.compareAndSet(head, node));
    }

    static Node pop() {
        Node head;
        do {
            head = top.get();
        } while (!top.compareAndSet(head, head.next));
        return head;
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 3; i++) {
            push(new Node());
        }
        Node[] kept = new Node[2];
        runAll(() -> kept[0] = pop(), () -> {
            Node borrowed = pop();
            kept[1] = pop();
            push(borrowed);
        });
        Node left = pop();
        assert kept[0] != kept[1] && left != kept[0] && left != kept[1];
    }

    static void runAll(Task... tasks) throws InterruptedException {
        Thread[] threads = new Thread[tasks.length];
        for (int i = 0; i < tasks.length; i++) {
            threads[i] = spawn(tasks[i]);
        }
        for (Thread thread : threads) {
            thread.join();
        }
    }

    static Thread spawn(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        });
        thread.start();
        return thread;
    }

    interface Task {
        void run() throws Exception;
    }
}
