package dev.arbitro.spi;

/** A {@link Command} cannot use what it was given. The grader prints the message, which names the cause, and exits 2. */
public class Refusal extends Exception {
    public Refusal(String message) {
        super(message);
    }
}
