import dev.arbitro.api.rules.*;
import java.util.*;

public class Percorso implements PathParser {
    private static final List<String> MOSSE = Arrays.asList("up", "down", "left", "right");

    public String parse(Cell from, String text) throws TextException {
        int riga = from.row(), colonna = from.column(), i = 0;
        boolean attesaMossa = true;
        List<String> celle = new Vector<>();
        while (i < text.length()) {
            char c = text.charAt(i);
            if (c == ' ' || c == '\t') {
                i++;
            } else if (attesaMossa) {
                int j = i;
                while (j < text.length() && Character.isLetter(text.charAt(j))) j++;
                switch (MOSSE.indexOf(text.substring(i, j))) {
                    case 0: riga--; break;
                    case 1: riga++; break;
                    case 2: colonna--; break;
                    case 3: colonna++; break;
                    default: throw new TextException(1, i + 1, "attesa una mossa");
                }
                celle.add(String.format("on(%d, %d)", riga, colonna));
                attesaMossa = false;
                i = j;
            } else if (c == ',') {
                attesaMossa = true;
                i++;
            } else {
                throw new TextException(1, i + 1, "attesa una virgola");
            }
        }
        if (attesaMossa) throw new TextException(1, i + 1, "attesa una mossa");
        for (int k = 0; k < celle.size(); k++) {
            celle.set(k, (k == celle.size() - 1 ? "fine(" : "transito(") + celle.get(k) + ")");
        }
        return celle.toString();
    }
}
