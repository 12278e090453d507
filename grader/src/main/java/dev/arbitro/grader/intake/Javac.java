package dev.arbitro.grader.intake;

import dev.arbitro.host.plugin.InvalidSubmission;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Compiles sources in memory. */
final class Javac {

    private Javac() {}

    static JavaCompiler compiler() throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new IOException("this Java has no compiler; start the grader with a JDK");
        }
        return javac;
    }

    /** Returns the class files by internal name. */
    static Map<String, byte[]> compile(CompilerMain.Compilation job) throws InvalidSubmission, IOException {
        Map<String, String> sources = new TreeMap<>(job.sources());
        boolean importsTests = false;
        for (Map.Entry<String, String> source : sources.entrySet()) {
            String text = withoutTestImports(source.getValue());
            importsTests |= !text.equals(source.setValue(text));
        }
        try (JavacRun run = new JavacRun(sources, job.classPath(), job.release())) {
            return compile(run, job, importsTests);
        } catch (IllegalStateException crash) {
            throw causeOf(String.valueOf(crash.getCause()));
        }
    }

    /** Takes a run that has not begun, and the job in whose terms its errors are told. */
    static Map<String, byte[]> compile(JavacRun run, CompilerMain.Compilation job, boolean importsTests)
            throws InvalidSubmission, IOException {
        if (run.compile()) {
            return run.classesOf(any -> true);
        }
        throw run.errors().isEmpty()
                ? causeOf(run.crash())
                : new InvalidSubmission(CompileErrors.describe(run.errors(), job, importsTests));
    }

    /** IDEs add such imports by accident, and have the library at hand. Every line keeps its number. */
    private static String withoutTestImports(String text) throws IOException {
        return Parser.mayImportTests(text)
                ? SourceEdits.blank(
                        text, Parser.outlinesOf(List.of(text)).get(0).testImports())
                : text;
    }

    /** The compiler reports a crash as text. The code is to blame only if the compiler ran out of memory or stack. */
    static InvalidSubmission causeOf(String crash) throws IOException {
        if (crash.contains(OutOfMemoryError.class.getName())) {
            throw new OutOfMemoryError();
        }
        if (!crash.contains(StackOverflowError.class.getName())) {
            throw new IOException(
                    "the compiler broke: " + crash.strip().lines().findFirst().orElse(""));
        }
        return new InvalidSubmission("It does not compile: the code is nested too deeply for the compiler.");
    }
}
