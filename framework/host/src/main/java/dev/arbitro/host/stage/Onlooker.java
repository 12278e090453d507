package dev.arbitro.host.stage;

import dev.arbitro.spi.Event;
import java.util.function.Consumer;

/** What a {@link WatchedRoom} needs of its stage. */
interface Onlooker {
    /**
     * The calling thread, at one of its events.
     *
     * @param key tells it from others, and is the same in each run
     * @param stalls how often so far no thread could go on
     */
    record Visitor(long key, String name, long stalls) {}

    /** Takes a step that orders nothing in the program's memory, and runs the judgement in it. */
    void watch(Event event, Consumer<Visitor> judgement);
}
