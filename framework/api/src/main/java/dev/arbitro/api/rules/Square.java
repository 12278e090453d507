package dev.arbitro.api.rules;

import java.util.Optional;

/**
 * A cell as the game begins.
 *
 * @param type one of the game's {@link GameRules#cellTypes cell types}
 * @param entity one of the game's {@link GameRules#entities entities}, or empty for {@code nothing}
 */
public record Square(String type, Optional<String> entity, Optional<Player> player) {}
