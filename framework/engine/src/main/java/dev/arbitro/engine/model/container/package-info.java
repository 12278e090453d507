/**
 * Collections and atomics. The JDK's own code does the work, and each call through to it is one step, or one access
 * for a class that is not thread-safe. Only waiting is modelled.
 */
package dev.arbitro.engine.model.container;
