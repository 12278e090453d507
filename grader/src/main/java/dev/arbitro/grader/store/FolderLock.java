package dev.arbitro.grader.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;

/** Keeps graders from writing to one folder at a time. The system frees it when its process ends, however that is. */
final class FolderLock implements Closeable {
    private final FileChannel channel;
    private final boolean exclusive;

    private FolderLock(FileChannel channel, boolean exclusive) {
        this.channel = channel;
        this.exclusive = exclusive;
    }

    /** Waits for those who have it, and says so. */
    static FolderLock take(Path file, boolean shared, Consumer<String> notice) throws IOException {
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock(0, Long.MAX_VALUE, shared) == null) {
                notice.accept("waiting for another grader that is writing to " + file.getParent() + ".");
                channel.lock(0, Long.MAX_VALUE, shared);
            }
            return new FolderLock(channel, !shared);
        } catch (IOException noLocks) {
            notice.accept("the file system of " + file.getParent()
                    + " has no locks, so start only one grader on it, shards aside.");
            return new FolderLock(channel, false);
        }
    }

    boolean isExclusive() {
        return exclusive;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
