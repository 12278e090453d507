/** The two stages on which a game is played: the engine's scheduler, and live threads. */
package dev.arbitro.host.stage;
