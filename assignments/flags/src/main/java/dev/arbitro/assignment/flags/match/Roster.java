package dev.arbitro.assignment.flags.match;

import dev.arbitro.api.flags.Pawn;
import dev.arbitro.api.flags.Settings;
import java.util.HashSet;
import java.util.Set;

/** The players and pawns of a game. Each gets one thread, and naming one that does not exist throws. */
final class Roster {
    private final Settings settings;
    private final Set<Role> started = new HashSet<>();

    Roster(Settings settings) {
        this.settings = settings;
    }

    void start(Role role) {
        requireInGame(role);
        if (!started.add(role)) {
            throw new IllegalStateException(role + " has been started before");
        }
    }

    int unstarted() {
        return settings.players() * (settings.pawnsPerPlayer() + 1) - started.size();
    }

    void requireInGame(Role role) {
        Pawn pawn = role instanceof Role.OfPawn own ? own.pawn() : new Pawn(((Role.OfPlayer) role).player(), 0);
        if (pawn.player() < 0
                || pawn.player() >= settings.players()
                || pawn.number() < 0
                || pawn.number() >= settings.pawnsPerPlayer()) {
            throw new IllegalArgumentException("there is no " + role + " among " + settings.players() + " players with "
                    + settings.pawnsPerPlayer() + " pawns each, all counted from 0");
        }
    }
}
