package dev.arbitro.host.plugin;

/** A submission cannot be built or loaded. The message tells its author why. */
public final class InvalidSubmission extends Exception {
    public InvalidSubmission(String message) {
        super(message);
    }
}
