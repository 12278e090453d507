import dev.arbitro.api.rules.*;
import java.util.*;

/** Tries every path, keeps off all that harms, and ends as near its target as the crow flies. */
public class Avido implements Bot {
    private Situation s;
    private boolean attacca;
    private List<Direction> migliore;
    private int costoMigliore;

    public List<Direction> move(Situation situation) {
        s = situation;
        attacca = s.mover().player().side() == Side.ATTACKERS;
        costoMigliore = Integer.MAX_VALUE;
        cerca(s.mover().cell(), new LinkedList<>());
        return migliore;
    }

    private void cerca(Cell da, LinkedList<Direction> percorso) {
        for (Direction d : Direction.values()) {
            Cell a = da.towards(d);
            Behaviour terreno = s.game().terrainAt(a).orElse(Keyword.BLOCK);
            Piece altro = s.others().stream().filter(p -> p.cell().equals(a)).findAny().orElse(null);
            boolean duello = terreno == Keyword.WIN_ATTACKER || terreno == Keyword.WIN_DEFENDER;
            if (terreno == Keyword.BLOCK || altro != null && (!duello || altro.player().side() == s.mover().player().side())) {
                continue;
            }
            boolean male = altro != null ? attacca != (terreno == Keyword.WIN_ATTACKER)
                    : ((Keyword) terreno).word().matches("(kill|damage)(" + (attacca ? "attacker" : "defender") + ")?");
            percorso.addLast(d);
            int costo = male ? 1000 : altro != null ? -1 : distanza(a);
            if (costo < costoMigliore) {
                costoMigliore = costo;
                migliore = new ArrayList<>(percorso);
            }
            if (!male && altro == null && percorso.size() < s.steps()) cerca(a, percorso);
            percorso.removeLast();
        }
    }

    private int distanza(Cell da) {
        List<Cell> mete = new ArrayList<>();
        if (attacca) {
            s.entities().forEach((cella, nome) -> {
                Behaviour effetto = s.game().entities().get(nome).onAttacker();
                if ((effetto == Keyword.SCORE || effetto == Keyword.SCORE_DESTROY) && !s.counted().contains(cella)) mete.add(cella);
            });
        } else {
            for (Piece p : s.others()) if (p.player().side() == Side.ATTACKERS) mete.add(p.cell());
        }
        int minima = 100;
        for (Cell meta : mete) {
            minima = Math.min(minima, Math.abs(meta.row() - da.row()) + Math.abs(meta.column() - da.column()));
        }
        return minima;
    }
}
