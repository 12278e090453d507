package dev.arbitro.benchmark.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The highest resident size of any process that it is shown. The kernel keeps each one's peak between two looks. */
public final class Peak {
    private static final Pattern HIGH_WATER_MARK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

    private long kilobytes;

    public void lookAt(ProcessHandle process) {
        kilobytes = Math.max(kilobytes, kilobytesOf(process));
    }

    /** Of 2^20 bytes, as a JVM's options count them. */
    public long megabytes() {
        if (kilobytes == 0) {
            throw new IllegalStateException("no process was seen");
        }
        return Math.round(kilobytes / 1024.0);
    }

    private static long kilobytesOf(ProcessHandle process) {
        try {
            Matcher peak = HIGH_WATER_MARK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) : 0;
        } catch (IOException justEnded) {
            return 0;
        }
    }
}
