package dev.arbitro.api.rules;

/**
 * An author's own code.
 *
 * @param code the text between the braces; carriage returns, and white space at either end, are dropped
 */
public record Prolog(String code) implements Behaviour {
    public Prolog {
        code = code.replace("\r", "").strip();
    }
}
