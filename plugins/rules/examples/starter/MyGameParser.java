import dev.arbitro.api.rules.GameParser;
import dev.arbitro.api.rules.GameRules;
import dev.arbitro.api.rules.TextException;
import org.pf4j.Extension;

@Extension
public class MyGameParser implements GameParser {
    @Override
    public GameRules parse(String text) throws TextException {
        throw new UnsupportedOperationException("Cut the text into tokens, then write a method for each rule.");
    }
}
