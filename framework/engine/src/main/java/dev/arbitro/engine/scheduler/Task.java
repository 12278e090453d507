package dev.arbitro.engine.scheduler;

/** The body of a thread. */
@FunctionalInterface
public interface Task {
    void run() throws Throwable;
}
