package dev.arbitro.grader.export;

import dev.arbitro.grader.input.Document;
import dev.arbitro.grader.store.OutputFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The formats that can be exported. */
public enum Format {
    HTML,
    CSV,
    MOODLE,
    MOODLE_FEEDBACK,
    CANVAS,
    GRADESCOPE,
    CLASSROOM50,
    JUNIT,
    GITHUB,
    JPLAG;

    /** Throws {@link BadInput} if something that the format needs is not there. */
    public Exporter prepare(List<Document> rosters, Path target) {
        if (this != JPLAG && this != GRADESCOPE) {
            OutputFile.at(target);
        }
        return switch (this) {
            case HTML -> new HtmlPages();
            case CSV -> (book, file) -> OutputFile.at(file).write(GradesCsv.of(book.results()));
            case MOODLE -> MoodleWorksheet.among(rosters);
            case MOODLE_FEEDBACK -> new MoodleFeedback();
            case CANVAS -> CanvasGradebook.among(rosters);
            case GRADESCOPE -> new GradescopeResults();
            case CLASSROOM50 -> Classroom50Result.in(System.getenv());
            case JUNIT -> new JUnitXml();
            case GITHUB -> new GitHubReport(System.out);
            case JPLAG -> JPlagFolder.at(target);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
