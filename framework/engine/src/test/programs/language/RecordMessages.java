// expect: right
// Records keep their generated equals, hashCode and toString, also with a primitive as a component.
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;

public class RecordMessages {
    sealed interface Message permits Add, Stop {}

    record Add(long amount) implements Message {
        static final Add ONE = new Add(1);

        Add {
            assert amount > 0;
        }
    }

    record Stop(CountDownLatch done) implements Message {}

    static long total;

    public static void main(String[] args) throws Exception {
        BlockingQueue<Message> inbox = new LinkedBlockingQueue<>();
        spawn(() -> {
            Message message = inbox.take();
            while (message instanceof Add add) {
                total += add.amount();
                message = inbox.take();
            }
            ((Stop) message).done().countDown();
        });
        Stop stop = new Stop(new CountDownLatch(1));
        inbox.addAll(List.of(Add.ONE, new Add(2), stop));
        stop.done().await();
        assert total == 3 && Add.ONE.equals(new Add(1)) && Add.ONE.toString().contains("amount");
        assert stop.hashCode() == new Stop(stop.done()).hashCode();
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
