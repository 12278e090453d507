package dev.arbitro.host.stage;

/** A game's waits ignore interrupts, as they do under the scheduler. The flag is kept for the submission to find. */
final class Uninterrupted {
    /** A wait that can be started again. */
    @FunctionalInterface
    interface Wait {
        void run() throws InterruptedException;
    }

    private Uninterrupted() {}

    static void await(Wait wait) {
        boolean interrupted = false;
        for (boolean done = false; !done; ) {
            try {
                wait.run();
                done = true;
            } catch (InterruptedException kept) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
