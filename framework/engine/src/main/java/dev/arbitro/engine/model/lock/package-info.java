/** Monitors, locks and their conditions. */
package dev.arbitro.engine.model.lock;
