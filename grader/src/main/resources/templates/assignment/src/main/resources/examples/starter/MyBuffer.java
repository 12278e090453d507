import contract.Buffer;
import org.pf4j.Extension;

@Extension
public class MyBuffer implements Buffer {
    @Override
    public void open(int capacity) {}

    @Override
    public void put(int item) throws InterruptedException {}

    @Override
    public int take() throws InterruptedException {
        return -1;
    }
}
