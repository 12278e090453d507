package dev.arbitro.api.rules;

/** What a passive entity does to a player who stops on it. */
public record Entity(Behaviour onAttacker, Behaviour onDefender) {
    public Behaviour on(Side side) {
        return side == Side.ATTACKERS ? onAttacker : onDefender;
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }
}
