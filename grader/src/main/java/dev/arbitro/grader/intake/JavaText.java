package dev.arbitro.grader.intake;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be told about a source without compiling it. */
final class JavaText {
    private static final Pattern COMMENTS = Pattern.compile("//[^\n]*+|/\\*.*?(?:\\*/|\\z)", Pattern.DOTALL);
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s++([^;\\s]++)");
    private static final Pattern TYPE =
            Pattern.compile("(?<![.\\w])(?:class|interface|enum|record)\\s++(\\p{javaJavaIdentifierPart}++)");
    private static final Pattern TEST =
            Pattern.compile("\\bimport\\s++(?:static\\s++)?(?:org\\.junit|org\\.testng|junit)\\.");

    private final String code;

    JavaText(String source) {
        code = COMMENTS.matcher(source).replaceAll(" ");
    }

    /** The full name of the first type that it declares. */
    Optional<String> firstType() {
        Matcher inPackage = PACKAGE.matcher(code);
        String prefix = inPackage.find() ? inPackage.group(1) + "." : "";
        return TYPE.matcher(code).results().findFirst().map(type -> prefix + type.group(1));
    }

    boolean isTest() {
        return TEST.matcher(code).find();
    }

    boolean implementsDirectly(Class<?> contract) {
        return !code.contains("abstract class")
                && Pattern.compile("\\bimplements\\b[^{;]{0,500}\\b" + contract.getSimpleName() + "\\b")
                        .matcher(code)
                        .find();
    }
}
