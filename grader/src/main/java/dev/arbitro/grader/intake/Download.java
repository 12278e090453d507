package dev.arbitro.grader.intake;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The layout in which a platform hands over the work of a class. */
sealed interface Download permits MoodleDownload, CanvasDownload, GradescopeDownload {
    /** One student's or one group's share of a download. */
    record Share(String id, List<Path> paths, Origin origin, List<String> notes) {}

    /** Takes what a folder holds. Returns nothing if it is not laid out as this platform's. */
    List<Share> sharesAmong(List<Path> children) throws IOException;
}
