package dev.arbitro.grader.page;

import dev.arbitro.host.report.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** A source file, split into lines of coloured pieces. */
public record Listing(String file, List<List<Piece>> lines) {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>//[^\n]*+|/\\*.*?(?:\\*/|\\z))"
                    + "|(?<text>\"\"\".*?(?:\"\"\"|\\z)|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\n]++|\\\\.)*+'?)"
                    + "|(?<word>[\\p{L}\\p{N}_$]++)",
            Pattern.DOTALL);

    /**
     * A piece of text within one line.
     *
     * @param style a class of the style sheet, or nothing
     */
    public record Piece(String style, String text) {}

    static Listing of(String file, String source) {
        String text = Plain.text(source);
        Listing listing = new Listing(file, new ArrayList<>(List.of(new ArrayList<>())));
        int done = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            String style = token.group("comment") != null
                    ? "comment"
                    : token.group("text") != null ? "text" : SourceVersion.isKeyword(token.group()) ? "keyword" : "";
            if (!style.isEmpty()) {
                listing.append("", text.substring(done, token.start()));
                listing.append(style, token.group());
                done = token.end();
            }
        }
        listing.append("", text.substring(done));
        return listing;
    }

    private void append(String style, String text) {
        String[] parts = text.split("\n", -1);
        for (int index = 0; index < parts.length; index++) {
            if (index > 0) {
                lines.add(new ArrayList<>());
            }
            if (!parts[index].isEmpty()) {
                lines.get(lines.size() - 1).add(new Piece(style, parts[index]));
            }
        }
    }
}
