package dev.arbitro.testkit;

import static org.junit.platform.commons.support.AnnotationSupport.findAnnotation;

import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioFacts;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.opentest4j.AssertionFailedError;

/** Hands a test to a worker in place of running it. The worker runs its lifecycle methods too, anew for each schedule. */
final class ExploreExtension implements InvocationInterceptor {
    private static final String REPLAY = "arbitro.replay";

    @Override
    public void interceptBeforeAllMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
        invocation.skip();
    }

    @Override
    public void interceptBeforeEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
        invocation.skip();
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
        invocation.skip();
    }

    @Override
    public void interceptAfterAllMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
        invocation.skip();
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
        invocation.skip();
        judge(explore(context));
    }

    /** One search covers all sets of arguments, and all repetitions. */
    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
        invocation.skip();
        judge(context.getParent()
                .orElseThrow()
                .getStore(ExtensionContext.Namespace.create(ExploreExtension.class))
                .getOrComputeIfAbsent(ScenarioFacts.class, any -> explore(context), ScenarioFacts.class));
    }

    @Override
    @SuppressWarnings("unchecked") // JUnit takes any kind of dynamic tests, whatever the factory declares.
    public <T> T interceptTestFactoryMethod(
            Invocation<T> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
        invocation.skip();
        return (T) DynamicTest.dynamicTest(context.getDisplayName(), () -> judge(explore(context)));
    }

    private static ScenarioFacts explore(ExtensionContext context) {
        List<Class<?>> classes = new ArrayList<>();
        List<Explore> settings = new ArrayList<>();
        for (ExtensionContext level = context;
                level != null;
                level = level.getParent().orElse(null)) {
            level.getTestClass().filter(type -> !classes.contains(type)).ifPresent(type -> classes.add(0, type));
            findAnnotation(level.getElement(), Explore.class).ifPresent(settings::add);
        }
        Optional<String> token = Stream.concat(
                        context.getConfigurationParameter(REPLAY).stream(),
                        settings.stream().map(Explore::replay))
                .filter(text -> !text.isBlank())
                .findFirst();
        long seed = settings.stream()
                .mapToLong(Explore::seed)
                .filter(value -> value != 0)
                .findFirst()
                .orElse(0);
        return SharedWorker.explore(
                classes,
                context.getRequiredTestMethod().getName(),
                seed,
                token.orElse("").strip());
    }

    private static void judge(ScenarioFacts facts) {
        if (facts.findings().stream().anyMatch(Finding::costsPoints)) {
            throw new AssertionFailedError(reportOf(facts));
        }
        System.out.printf(
                "%s: %s. Schedules tried: %,d. %s%n", facts.id(), facts.verdict(), facts.schedules(), reportOf(facts));
    }

    private static String reportOf(ScenarioFacts facts) {
        return Stream.concat(
                        Stream.of(Objects.requireNonNullElse(facts.message(), "")),
                        facts.findings().stream()
                                .flatMap(finding ->
                                        FindingReport.lines(facts.id(), finding, ExploreExtension::replayOf).stream()))
                .collect(Collectors.joining("\n"))
                .stripTrailing();
    }

    private static String replayOf(String token) {
        return "@Explore(replay = \"" + token + "\")";
    }
}
