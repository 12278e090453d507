package dev.arbitro.api.rules;

import java.util.Locale;

/** The behaviours that the language has a word for. */
public enum Keyword implements Behaviour {
    FREE,
    BLOCK,
    KILL,
    KILL_ATTACKER,
    KILL_DEFENDER,
    DAMAGE,
    DAMAGE_ATTACKER,
    /** Is also spelled {@code damagedifender}. */
    DAMAGE_DEFENDER,
    CURE,
    WIN_ATTACKER,
    WIN_DEFENDER,
    NOTHING,
    HEALTH,
    SCORENEMIES,
    LIFE,
    ELIMINATED,
    HURT,
    HEAL,
    SCORE,
    SCORE_DESTROY,
    DESTROY;

    /** As the language spells it, such as {@code killattacker}. */
    public String word() {
        return name().replace("_", "").toLowerCase(Locale.ROOT);
    }
}
