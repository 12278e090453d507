/** Futures and executors, written on the models of threads and queues. */
package dev.arbitro.engine.model.task;
