package dev.arbitro.api.rules;

/** A player, such as {@code difensore1(bot,true)}. Each side has its own numbers. */
public record Player(Side side, int number, Control control) {
    /** Who chooses a player's moves. */
    public enum Control {
        PERSON,
        /** {@code (bot,false)} */
        RANDOM_BOT,
        /** {@code (bot,true)} */
        HEURISTIC_BOT
    }

    /** Such as {@code difensore1}. */
    public String name() {
        return side.word() + number;
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }
}
