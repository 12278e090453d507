package dev.arbitro.engine.scheduler;

/** Is told what happens in a run that is being explained. Searches run without one. */
public interface Observer {
    /** The running thread is about to wait for its turn. */
    void announced(Actor actor, Operation operation);

    /** The running thread has its turn. */
    void performed(Actor actor, Operation operation, Wake wake);

    /** The running thread did something that is not a step. A {@code {}} in the action stands for the resource. */
    void noted(Actor actor, Resource resource, String action);

    /** The current step returns this. */
    void returned(boolean result);

    Names names();

    /** Whether the current step is late enough to be kept. */
    boolean isKeeping();

    /** The program stored an object under a name. */
    void stored(Object object, Object name);

    /** The current step has had its effect. */
    void settled();
}
