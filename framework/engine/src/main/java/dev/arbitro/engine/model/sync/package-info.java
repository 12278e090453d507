/** Semaphores, latches, barriers and exchangers. */
package dev.arbitro.engine.model.sync;
