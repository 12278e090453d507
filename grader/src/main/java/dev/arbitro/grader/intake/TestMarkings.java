package dev.arbitro.grader.intake;

import dev.arbitro.host.project.TestLibraries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** What the annotations of JUnit 4 and 5 say about a class or a method of a test source. */
final class TestMarkings {
    private static final String JUPITER = "org.junit.jupiter.api.";
    private static final String TESTABLE = "org.junit.platform.commons.annotation.Testable";
    private static final Set<String> PLAIN_RUNNERS =
            Set.of("JUnit4", "BlockJUnit4ClassRunner", "Parameterized", "Enclosed", "Suite");
    private static final Pattern UNSUPPORTED = Pattern.compile(
            "org\\.junit\\.jupiter\\.(api\\.(extension\\.\\w+|io\\.TempDir|condition\\.\\w+(If|Jre)\\w*)|params\\.(ParameterizedClass|aggregator\\.\\w+|converter\\.\\w+))");

    private TestMarkings() {}

    static boolean isTest(ExecutableElement method, TypeElement type) {
        boolean isOfJUnit3 = method.getSimpleName().toString().startsWith("test")
                && method.getParameters().isEmpty()
                && method.getModifiers().contains(Modifier.PUBLIC)
                && lineageOf(type)
                        .anyMatch(parent -> parent.getQualifiedName().contentEquals("junit.framework.TestCase"));
        return Collections.disjoint(
                        method.getModifiers(), List.of(Modifier.PRIVATE, Modifier.STATIC, Modifier.ABSTRACT))
                && (isOfJUnit3
                        || find(method, TESTABLE).isPresent()
                        || find(method, "org.junit.Test").isPresent());
    }

    static boolean isNested(TypeElement type) {
        return !type.getModifiers().contains(Modifier.STATIC)
                && find(type, JUPITER + "Nested").isPresent();
    }

    /** Conditions on the operating system count as on Linux, so that a grade is the same everywhere. */
    static boolean isDisabled(Element element) {
        return find(element, JUPITER + "Disabled")
                        .or(() -> find(element, "org.junit.Ignore"))
                        .isPresent()
                || valueOf(element, JUPITER + "condition.EnabledOnOs")
                        .filter(systems -> !systems.contains("LINUX"))
                        .isPresent()
                || valueOf(element, JUPITER + "condition.DisabledOnOs")
                        .filter(systems -> systems.contains("LINUX"))
                        .isPresent();
    }

    static Optional<String> displayNameOf(Element element) {
        return valueOf(element, JUPITER + "DisplayName");
    }

    /** The first feature that it needs and that cannot be supported. */
    static Optional<String> unsupportedIn(Element element) {
        Optional<String> runner = valueOf(element, "org.junit.runner.RunWith")
                .map(name -> name.substring(name.lastIndexOf('.') + 1))
                .filter(name -> !PLAIN_RUNNERS.contains(name));
        boolean isTemplate = element.getAnnotationMirrors().stream()
                .anyMatch(mark -> nameOf(mark).equals(JUPITER + "TestTemplate"));
        return runner.map(name -> "@RunWith(" + name + ")")
                .or(() -> Optional.of("@TestTemplate").filter(any -> isTemplate))
                .or(() -> Optional.of("TemporaryFolder")
                        .filter(rule -> element.asType().toString().equals("org.junit.rules." + rule)))
                .or(() ->
                        Optional.of("ArgumentsAccessor").filter(element.asType().toString()::endsWith))
                .or(() -> marksOf(element, name -> !TestLibraries.have(name))
                        .map(TestMarkings::nameOf)
                        .filter(UNSUPPORTED.asMatchPredicate())
                        .map(name -> "@" + name.substring(name.lastIndexOf('.') + 1))
                        .findFirst());
    }

    /** The order of a class's tests, if it has one and they share state. Any other test can run alone. */
    static Optional<Comparator<ExecutableElement>> dependentOrderOf(TypeElement type) {
        boolean sharesInstance = inherited(type, JUPITER + "TestInstance")
                .filter(lifecycle -> lifecycle.contains("PER_CLASS"))
                .isPresent();
        boolean sharesState = lineageOf(type)
                .flatMap(each -> ElementFilter.fieldsIn(each.getEnclosedElements()).stream())
                .anyMatch(field -> field.getConstantValue() == null
                        && (sharesInstance || field.getModifiers().contains(Modifier.STATIC)));
        return inherited(type, JUPITER + "TestMethodOrder")
                .or(() -> inherited(type, "org.junit.FixMethodOrder"))
                .filter(orderer -> sharesState && !orderer.endsWith("Random"))
                .map(orderer -> orderer.endsWith("OrderAnnotation")
                        ? Comparator.comparingInt(method -> valueOf(method, JUPITER + "Order")
                                .map(Integer::valueOf)
                                .orElse(Integer.MAX_VALUE / 2))
                        : Comparator.comparing(method -> displayNameOf(method)
                                .filter(any -> orderer.endsWith("DisplayName"))
                                .orElse(method.getSimpleName().toString())));
    }

    /** The class and its superclasses. */
    static Stream<TypeElement> lineageOf(TypeElement type) {
        return Stream.iterate(
                type,
                Objects::nonNull,
                each -> each.getSuperclass().getKind() == TypeKind.DECLARED
                        ? (TypeElement) ((DeclaredType) each.getSuperclass()).asElement()
                        : null);
    }

    private static Optional<String> inherited(TypeElement type, String annotation) {
        return lineageOf(type)
                .flatMap(each -> valueOf(each, annotation).stream())
                .findFirst();
    }

    private static Optional<String> valueOf(Element element, String annotation) {
        return find(element, annotation)
                .flatMap(mark -> mark.getElementValues().entrySet().stream()
                        .filter(value -> value.getKey().getSimpleName().contentEquals("value"))
                        .map(value -> value.getValue().getValue().toString())
                        .findFirst());
    }

    private static Optional<AnnotationMirror> find(Element element, String annotation) {
        return marksOf(element, any -> true)
                .filter(mark -> nameOf(mark).equals(annotation))
                .findFirst();
    }

    /** Its annotations, and in turn those of the ones that pass the test. */
    private static Stream<AnnotationMirror> marksOf(Element element, Predicate<String> looksInside) {
        List<AnnotationMirror> marks = new ArrayList<>(element.getAnnotationMirrors());
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < marks.size(); i++) {
            if (looksInside.test(nameOf(marks.get(i))) && seen.add(nameOf(marks.get(i)))) {
                marks.addAll(marks.get(i).getAnnotationType().asElement().getAnnotationMirrors());
            }
        }
        return marks.stream();
    }

    private static String nameOf(AnnotationMirror mark) {
        return mark.getAnnotationType().toString();
    }
}
