package dev.arbitro.host.junit;

import static java.util.Objects.requireNonNull;

import dev.arbitro.host.project.Project;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.opentest4j.TestAbortedException;

/** One test method with all that JUnit does around it, worked out once and run many times. */
public abstract sealed class TestMethod permits JupiterTest, VintageTest {
    final Surroundings surroundings;
    private int argumentSets = 1;
    private String arguments = "";

    TestMethod(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    /** One for each method of the test's name. There are none if its class or its head did not compile. */
    public static List<TestMethod> of(Project.Test test, ClassLoader loader, Surroundings surroundings) {
        try {
            List<Class<?>> classes = new ArrayList<>();
            for (String name : test.classes()) {
                classes.add(Class.forName(name, false, loader));
            }
            Class<?> own = classes.get(classes.size() - 1);
            List<Method> earlier = test.earlier().stream()
                    .flatMap(name -> testsNamed(name, own).stream())
                    .toList();
            return testsNamed(test.method(), own).stream()
                    .map(method -> JupiterTest.isOne(method)
                            ? new JupiterTest(classes, earlier, method, surroundings)
                            : new VintageTest(own, earlier, method, surroundings))
                    .toList();
        } catch (ClassNotFoundException | NoClassDefFoundError didNotCompile) {
            return List.of();
        }
    }

    /** Runs the test with one of its sets of arguments. Returns false if one of its assumptions does not hold. */
    public final boolean run(int argumentSet) throws Throwable {
        try {
            runWith(argumentSet);
            return true;
        } catch (TestAbortedException unmet) {
            return false;
        } catch (RuntimeException thrown) {
            // Awaitility is loaded with the test, and its timeout is how its assertion fails.
            throw thrown.getClass().getName().equals("org.awaitility.core.ConditionTimeoutException")
                    ? asFailure(thrown)
                    : thrown;
        }
    }

    /** How many sets of arguments the last run found. */
    public final int argumentSets() {
        return argumentSets;
    }

    /** Those of the last run, as a report shows them, or nothing. */
    public final String arguments() {
        return arguments;
    }

    /** How many schedules its {@code @Explore} asks for. */
    public OptionalInt schedules() {
        return OptionalInt.empty();
    }

    abstract void runWith(int argumentSet) throws Throwable;

    /** Notes what there is to choose from. A set that is not there, because its provider is random, gives the last. */
    final Object[] choose(List<Object[]> sets, int index) {
        if (sets.isEmpty()) {
            throw new AssertionError("The test has no arguments to run with.");
        }
        Object[] chosen = sets.get(Math.min(index, sets.size() - 1));
        argumentSets = sets.size();
        arguments = chosen.length == 0
                ? ""
                : "set " + (index + 1) + " of " + sets.size() + ": "
                        + Arrays.stream(chosen).map(TestMethod::show).collect(Collectors.joining(", "));
        return chosen;
    }

    final @Nullable Object invoke(Method method, @Nullable Object target, @Nullable Object... values) throws Throwable {
        surroundings.beginTestCode();
        try {
            return method.invoke(target, values);
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    final Object create(Constructor<?> constructor, @Nullable Object... values) throws Throwable {
        surroundings.beginTestCode();
        try {
            return constructor.newInstance(values);
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** Waiting for the limit instead would turn every deadlock into a timeout, which explains less. */
    final void within(Optional<Duration> limit, Executable code) throws Throwable {
        long start = limit.isPresent() ? surroundings.nanos() : 0;
        code.execute();
        if (limit.isPresent() && surroundings.nanos() - start > limit.get().toNanos()) {
            throw new AssertionError(
                    "The test takes longer than its limit of " + limit.get().toMillis() + " ms.");
        }
    }

    static <T extends AccessibleObject> T accessible(T member) {
        member.setAccessible(true);
        return member;
    }

    private static List<Method> testsNamed(String name, Class<?> type) {
        return ReflectionSupport.findMethods(
                        type,
                        method -> method.getName().equals(name)
                                && (JupiterTest.isOne(method) || VintageTest.isOne(method)),
                        HierarchyTraversalMode.TOP_DOWN)
                .stream()
                .map(TestMethod::accessible)
                .toList();
    }

    private static AssertionError asFailure(RuntimeException timeout) {
        AssertionError failure = new AssertionError(
                String.valueOf(timeout.getMessage()).replaceAll(" with (a )?[Ll]ambda expression in \\S+", ""));
        failure.setStackTrace(timeout.getStackTrace());
        return failure;
    }

    /** Any other object's text would come from the program's code, or differ from run to run. */
    private static String show(@Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        if (value instanceof Class<?> type) {
            return type.getSimpleName();
        }
        boolean isPlain = value == null
                || value instanceof String
                || value instanceof Boolean
                || value instanceof Character
                || (value instanceof Number && value.getClass().getPackageName().equals("java.lang"));
        return isPlain
                ? String.valueOf(value)
                : requireNonNull(value).getClass().isHidden()
                        ? "a lambda"
                        : "a " + value.getClass().getSimpleName();
    }
}
