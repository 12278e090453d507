package dev.arbitro.assignment.flags.match;

import dev.arbitro.api.flags.Pawn;
import dev.arbitro.assignment.flags.field.Matrix;

/** Whose thread makes a call. Any thread that is not a player's or a pawn's acts for the master. */
sealed interface Role {
    Role MASTER = new OfMaster();

    /** The master, or a thread that helps it. */
    record OfMaster() implements Role {
        @Override
        public String toString() {
            return "a thread that is no player's or pawn's";
        }
    }

    /** A player's own thread. */
    record OfPlayer(int player) implements Role {
        @Override
        public String toString() {
            return "player " + Matrix.letterOf(player);
        }
    }

    /** A pawn's own thread. */
    record OfPawn(Pawn pawn) implements Role {
        @Override
        public String toString() {
            return "pawn " + pawn;
        }
    }
}
