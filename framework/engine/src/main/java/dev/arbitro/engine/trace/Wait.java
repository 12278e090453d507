package dev.arbitro.engine.trace;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Names;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Place;
import dev.arbitro.engine.scheduler.Resource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a thread waits for when no thread can go on.
 *
 * @param holders the threads that keep it from that, where they are known
 */
public record Wait(
        String thread,
        @Nullable Place place,
        String action,
        @Nullable String resource,
        List<String> holders) {
    private static final int MOST = 16;

    static List<Wait> of(Execution run, Names names) {
        return run.threads()
                .stuck()
                .limit(MOST)
                .map(thread -> of(thread, names))
                .toList();
    }

    private static Wait of(Actor thread, Names names) {
        Operation next = thread.next();
        Resource resource = next.resource();
        return new Wait(
                thread.name(),
                next.place(),
                next.describe(names),
                resource == null ? null : names.of(resource.owner()),
                thread.awaited().stream().map(Actor::name).toList());
    }
}
