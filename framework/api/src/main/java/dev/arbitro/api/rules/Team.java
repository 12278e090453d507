package dev.arbitro.api.rules;

/**
 * The rules of one side.
 *
 * @param info what each player carries: {@code nothing}, {@code health} or Prolog
 * @param heuristic what its heuristic bots aim for: {@code scorenemies}, {@code life} or Prolog
 */
public record Team(Behaviour info, Behaviour heuristic) {
    @Override
    public int hashCode() {
        return toString().hashCode();
    }
}
