package dev.arbitro.engine.site;

/**
 * A call on an object that may be a collection, an atomic or a future of the JDK.
 *
 * @param access whether the call may change its receiver, and where it is
 * @param returnsView whether the result is a window on the receiver, as an iterator is
 * @param bulk whether it goes through all elements
 */
public record CallSite(AccessSite access, String method, boolean returnsView, boolean bulk) {}
