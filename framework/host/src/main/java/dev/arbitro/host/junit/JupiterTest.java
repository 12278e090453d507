package dev.arbitro.host.junit;

import static org.junit.platform.commons.support.AnnotationSupport.findAnnotatedMethods;
import static org.junit.platform.commons.support.AnnotationSupport.findAnnotation;
import static org.junit.platform.commons.support.AnnotationSupport.isAnnotated;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.api.Timeout;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.commons.util.CollectionUtils;

/** A test of JUnit 5. */
final class JupiterTest extends TestMethod {
    /** Other schedules take the place of repetitions, so only a test that asks for their number gets more than one. */
    private static final int MOST_REPETITIONS = 10;

    /** The test's class, or one that it is nested in. */
    private record Level(
            Constructor<?> constructor,
            boolean sharesInstance,
            List<Method> beforeAll,
            List<Method> beforeEach,
            List<Method> afterEach,
            List<Method> afterAll) {

        static Level of(Class<?> type) {
            return new Level(
                    accessible(type.getDeclaredConstructors()[0]),
                    findAnnotation(type, TestInstance.class)
                            .filter(instance -> instance.value() == TestInstance.Lifecycle.PER_CLASS)
                            .isPresent(),
                    methodsOf(type, BeforeAll.class, HierarchyTraversalMode.TOP_DOWN),
                    methodsOf(type, BeforeEach.class, HierarchyTraversalMode.TOP_DOWN),
                    methodsOf(type, AfterEach.class, HierarchyTraversalMode.BOTTOM_UP),
                    methodsOf(type, AfterAll.class, HierarchyTraversalMode.BOTTOM_UP));
        }
    }

    /** A test method, and what is known of it before any run. */
    private record Call(Method method, Optional<Duration> limit, ArgumentSets sets, int repetitions) {}

    private final List<Class<?>> classes;
    private final List<Level> levels;
    private final List<Call> earlier;
    private final Call own;

    JupiterTest(List<Class<?>> classes, List<Method> earlier, Method method, Surroundings surroundings) {
        super(surroundings);
        this.classes = classes;
        this.levels = classes.stream().map(Level::of).toList();
        this.earlier = earlier.stream().map(this::callOf).toList();
        this.own = callOf(method);
    }

    static boolean isOne(Method method) {
        return isAnnotated(method, Testable.class);
    }

    /** The testkit builds on the host, which therefore knows the annotation only by its name. */
    @Override
    public OptionalInt schedules() {
        return fromInsideOut(own.method())
                .flatMap(element -> Arrays.stream(element.getAnnotations()))
                .filter(mark -> mark.annotationType().getName().equals("dev.arbitro.testkit.Explore"))
                .mapToInt(mark -> (Integer) ReflectionSupport.invokeMethod(
                        ReflectionSupport.findMethod(mark.annotationType(), "schedules")
                                .orElseThrow(),
                        mark))
                .filter(schedules -> schedules > 0)
                .findFirst();
    }

    @Override
    void runWith(int argumentSet) throws Throwable {
        @Nullable Object[] shared = new Object[levels.size()];
        for (int depth = 0; depth < levels.size(); depth++) {
            if (levels.get(depth).sharesInstance()) {
                // An instance keeps those around it.
                shared = instancesFor(depth + 1, shared);
            }
            invokeAll(levels.get(depth).beforeAll(), shared[depth], own, 0);
        }
        for (Call call : earlier) {
            List<Object[]> sets = setsOf(call, shared);
            for (int set = 0; set < sets.size(); set++) {
                runOnce(call, sets.get(set), set, shared);
            }
        }
        runOnce(own, choose(setsOf(own, shared), argumentSet), argumentSet, shared);
        for (int depth = levels.size() - 1; depth >= 0; depth--) {
            invokeAll(levels.get(depth).afterAll(), shared[depth], own, 0);
        }
    }

    private void runOnce(Call call, Object[] given, int repetition, @Nullable Object[] shared) throws Throwable {
        @Nullable Object[] instances = instancesFor(levels.size(), shared);
        for (int depth = 0; depth < levels.size(); depth++) {
            invokeAll(levels.get(depth).beforeEach(), instances[depth], call, repetition);
        }
        @Nullable Object[] values = valuesFor(call.method().getParameterTypes(), given, call, repetition);
        within(call.limit(), () -> runDynamic(invoke(call.method(), instances[levels.size() - 1], values)));
        for (int depth = levels.size() - 1; depth >= 0; depth--) {
            invokeAll(levels.get(depth).afterEach(), instances[depth], call, repetition);
        }
    }

    /** Takes what a {@code @TestFactory} has returned. */
    private void runDynamic(@Nullable Object tests) throws Throwable {
        if (tests instanceof DynamicTest test) {
            surroundings.beginTestCode();
            test.getExecutable().execute();
        } else if (tests instanceof DynamicContainer container) {
            runDynamic(container.getChildren());
        } else if (tests != null) {
            for (Iterator<?> each = CollectionUtils.toStream(tests).iterator(); each.hasNext(); ) {
                runDynamic(each.next());
            }
        }
    }

    private List<Object[]> setsOf(Call call, @Nullable Object[] shared) throws Exception {
        return call.sets().isParameterized()
                ? call.sets().provide(shared[levels.size() - 1])
                : Collections.nCopies(
                        Math.min(call.repetitions(), asksForRepetition(call) ? MOST_REPETITIONS : 1), new Object[0]);
    }

    private boolean asksForRepetition(Call call) {
        return call.repetitions() > 1
                && List.of(call.method().getParameterTypes()).contains(RepetitionInfo.class);
    }

    private @Nullable Object[] instancesFor(int depths, @Nullable Object[] shared) throws Throwable {
        @Nullable Object[] instances = shared.clone();
        for (int depth = 0; depth < depths; depth++) {
            if (instances[depth] == null) {
                Constructor<?> constructor = levels.get(depth).constructor();
                @Nullable Object[] outer = depth == 0 ? new Object[0] : new Object[] {instances[depth - 1]};
                instances[depth] = create(constructor, valuesFor(constructor.getParameterTypes(), outer, own, 0));
            }
        }
        return instances;
    }

    private void invokeAll(List<Method> methods, @Nullable Object instance, Call call, int repetition)
            throws Throwable {
        for (Method method : methods) {
            invoke(method, instance, valuesFor(method.getParameterTypes(), new Object[0], call, repetition));
        }
    }

    /** The given values come first, and JUnit's own objects fill the rest. */
    private @Nullable Object[] valuesFor(Class<?>[] types, @Nullable Object[] given, Call call, int repetition) {
        @Nullable Object[] values = Arrays.copyOf(given, types.length, Object[].class);
        for (int i = 0; i < types.length; i++) {
            if (types[i] == TestInfo.class || types[i] == RepetitionInfo.class || types[i] == TestReporter.class) {
                values[i] = new TestFacts(
                        classes.get(classes.size() - 1), call.method(), repetition + 1, call.repetitions());
            }
        }
        return values;
    }

    private Call callOf(Method method) {
        Optional<Duration> limit = fromInsideOut(method)
                .flatMap(element -> findAnnotation(element, Timeout.class).stream())
                .findFirst()
                .map(timeout -> Duration.ofNanos(timeout.unit().toNanos(timeout.value())));
        return new Call(
                method,
                limit,
                new ArgumentSets(classes.get(classes.size() - 1), method, surroundings),
                findAnnotation(method, RepeatedTest.class)
                        .map(RepeatedTest::value)
                        .orElse(1));
    }

    private Stream<AnnotatedElement> fromInsideOut(Method method) {
        return Stream.concat(
                Stream.of(method),
                Stream.iterate(classes.size() - 1, depth -> depth >= 0, depth -> depth - 1)
                        .map(classes::get));
    }

    private static List<Method> methodsOf(
            Class<?> type, Class<? extends Annotation> annotation, HierarchyTraversalMode order) {
        return findAnnotatedMethods(type, annotation, order).stream()
                .map(TestMethod::accessible)
                .toList();
    }
}
