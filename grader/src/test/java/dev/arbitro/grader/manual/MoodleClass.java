package dev.arbitro.grader.manual;

import dev.arbitro.grader.Handins;
import java.io.IOException;

/** The download and the worksheet that the instructor's pages speak of: two answers, an essay and a missing student. */
final class MoodleClass {
    private static final String WORKSHEET = """
            Identifier,Full name,Email address,Group,Grade,Maximum grade,Last modified (submission),Last modified (grade),Feedback comments
            Participant101,Anna Rossi,anna@example.org,,,30,"Tuesday, 13 January 2026, 10:05 AM",-,
            Participant102,Luca Neri,luca@example.org,Team A,,30,"Monday, 12 January 2026, 10:05 AM",-,
            Participant103,Ugo Verdi,ugo@example.org,,,30,"Monday, 12 January 2026, 10:05 AM",-,
            Participant104,Gino Blu,gino@example.org,,,30,-,-,
            """;

    private MoodleClass() {}

    static void writeTo(Handins files) throws IOException {
        files.write("worksheet.csv", WORKSHEET);
        files.write(
                "submissions.zip",
                Handins.zipOfTexts(
                        "Anna Rossi_101_assignsubmission_file/Soluzione.java", Handins.right(),
                        "Luca Neri_102_assignsubmission_file/Soluzione.java", Handins.withoutMutex(),
                        "Ugo Verdi_103_assignsubmission_file/essay.pdf", "%PDF"));
    }
}
