package dev.arbitro.benchmark.peers;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** A measured figure beside the bound that it should keep. */
record Target(String what, double figure, Side side, double bound) {
    /** Where the figure should lie. */
    enum Side {
        AT_LEAST,
        AT_MOST,
        BELOW
    }

    boolean isMet() {
        return switch (side) {
            case AT_LEAST -> figure >= bound;
            case AT_MOST -> figure <= bound;
            case BELOW -> figure < bound;
        };
    }

    String row() {
        String wanted = side.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + rounded(bound);
        return "%8s  %-14s  %-6s  %s".formatted(rounded(figure), wanted, isMet() ? "met" : "MISSED", what);
    }

    private static String rounded(double value) {
        return new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
    }
}
