import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.PathParser;
import dev.arbitro.api.rules.TextException;
import org.pf4j.Extension;

@Extension
public class MyPathParser implements PathParser {
    @Override
    public String parse(Cell from, String text) throws TextException {
        throw new UnsupportedOperationException("Two states are enough: before a step, and after one.");
    }
}
