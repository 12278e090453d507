package dev.arbitro.benchmark.peers;

import dev.arbitro.benchmark.tool.Example;
import dev.arbitro.benchmark.tool.Program;
import dev.arbitro.benchmark.tool.Tools;
import java.io.IOException;
import java.nio.file.Path;

/**
 * What all parts share.
 *
 * @param scratch a folder that is deleted afterwards
 * @param rounds how often the things compared take turns
 */
record Bench(Tools tools, Path scratch, int rounds) {
    /** The right answer on which tools are timed. */
    static final Example USUAL = Example.right("semaphore-arrays");

    Program programOf(Example example) throws IOException {
        return Program.of(example, scratch);
    }
}
