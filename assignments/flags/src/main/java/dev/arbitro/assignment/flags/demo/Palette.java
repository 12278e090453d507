package dev.arbitro.assignment.flags.demo;

/** The colours of the demo, among a terminal's 256, chosen to show on dark and on light backgrounds. */
final class Palette {
    static final int FLAG = 196;
    static final int EMPTY = 244;
    static final String RESET = "\033[0m";

    private static final int[] PLAYERS = {33, 178, 35, 170, 44, 208, 99, 106};

    private Palette() {}

    static int of(int player) {
        return PLAYERS[player % PLAYERS.length];
    }

    static String paint(int player, String text) {
        return ink(of(player)) + text + RESET;
    }

    static String ink(int colour) {
        return "\033[38;5;" + colour + "m";
    }

    static String paper(int colour) {
        return "\033[48;5;" + colour + "m";
    }
}
