package dev.arbitro.host.junit;

import static java.util.Objects.requireNonNull;

import java.lang.annotation.Annotation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import junit.framework.TestCase;
import org.jspecify.annotations.Nullable;
import org.junit.After;
import org.junit.AfterClass;
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Rule;
import org.junit.Test;
import org.junit.internal.AssumptionViolatedException;
import org.junit.jupiter.api.function.Executable;
import org.junit.platform.commons.util.CollectionUtils;
import org.junit.rules.MethodRule;
import org.junit.rules.TestRule;
import org.junit.rules.Timeout;
import org.junit.runner.Description;
import org.junit.runners.Parameterized;
import org.junit.runners.model.FrameworkField;
import org.junit.runners.model.FrameworkMethod;
import org.junit.runners.model.Statement;
import org.junit.runners.model.TestClass;
import org.opentest4j.TestAbortedException;

/** A test of JUnit 4, or of JUnit 3. */
final class VintageTest extends TestMethod {
    private final Class<?> type;
    private final List<Method> earlier;
    private final Method own;
    private final Constructor<?> constructor;
    private final List<Method> beforeClass;
    private final List<Method> before;
    private final List<Method> after;
    private final List<Method> afterClass;
    private final List<Method> parameterSets;
    private final List<Field> parameterFields;
    private final List<AccessibleObject> classRules;
    private final List<AccessibleObject> rules;
    private final Description description;

    VintageTest(Class<?> type, List<Method> earlier, Method method, Surroundings surroundings) {
        super(surroundings);
        this.type = type;
        this.earlier = earlier;
        this.own = method;
        this.constructor = accessible(Collections.min(
                List.of(type.getConstructors()), Comparator.comparingInt(Constructor::getParameterCount)));
        TestClass members = new TestClass(TestCase.class.isAssignableFrom(type) ? Object.class : type);
        this.beforeClass = methodsOf(members, BeforeClass.class);
        this.before = methodsOf(members, Before.class);
        this.after = methodsOf(members, After.class);
        this.afterClass = methodsOf(members, AfterClass.class);
        this.parameterSets = methodsOf(members, Parameterized.Parameters.class);
        this.parameterFields = members.getAnnotatedFields(Parameterized.Parameter.class).stream()
                .map(FrameworkField::getField)
                .toList();
        this.classRules = holdersOf(members, ClassRule.class);
        this.rules = holdersOf(members, Rule.class);
        this.description = Description.createTestDescription(type, method.getName(), method.getAnnotations());
    }

    static boolean isOne(Method method) {
        return method.isAnnotationPresent(Test.class)
                || (TestCase.class.isAssignableFrom(method.getDeclaringClass()) && method.getParameterCount() == 0);
    }

    @Override
    void runWith(int argumentSet) throws Throwable {
        try {
            runAll(argumentSet);
        } catch (AssumptionViolatedException unmet) {
            throw new TestAbortedException(unmet.getMessage(), unmet);
        }
    }

    private void runAll(int argumentSet) throws Throwable {
        surroundings.use(type);
        Object[] values = choose(parameterSets(), argumentSet);
        under(classRules, null, () -> {
            invokeAll(beforeClass, null);
            for (Method method : earlier) {
                runOnce(method, values);
            }
            runOnce(own, values);
            invokeAll(afterClass, null);
        });
    }

    private void runOnce(Method method, Object[] values) throws Throwable {
        if (TestCase.class.isAssignableFrom(type)) {
            TestCase test = (TestCase)
                    (constructor.getParameterCount() == 0
                            ? create(constructor)
                            : create(constructor, method.getName()));
            test.setName(method.getName());
            test.runBare();
            return;
        }
        Object instance = parameterFields.isEmpty() ? create(constructor, values) : create(constructor);
        for (Field field : parameterFields) {
            accessible(field)
                    .set(
                            instance,
                            values[
                                    field.getAnnotation(Parameterized.Parameter.class)
                                            .value()]);
        }
        Test test = method.getAnnotation(Test.class);
        under(rules, instance, () -> {
            invokeAll(before, instance);
            within(
                    Optional.of(Duration.ofMillis(test.timeout())).filter(limit -> !limit.isZero()),
                    () -> expect(test.expected(), () -> invoke(method, instance)));
            invokeAll(after, instance);
        });
    }

    private void expect(Class<? extends Throwable> expected, Executable code) throws Throwable {
        try {
            code.execute();
        } catch (Throwable thrown) {
            surroundings.beginTestCode();
            if (expected.isInstance(thrown)) {
                return;
            }
            throw thrown;
        }
        if (expected != Test.None.class) {
            throw new AssertionError("Expected exception: " + expected.getName());
        }
    }

    private void under(List<AccessibleObject> holders, @Nullable Object instance, Executable code) throws Throwable {
        Statement statement = statementOf(code);
        for (AccessibleObject holder : holders) {
            Object held = holder instanceof Field field ? field.get(instance) : invoke((Method) holder, instance);
            Statement inner = statement;
            if (held instanceof Timeout timeout) {
                statement = statementOf(() -> within(limitOf(timeout), inner::evaluate));
            } else if (held instanceof TestRule rule) {
                statement = rule.apply(inner, description);
            } else if (held instanceof MethodRule rule) {
                statement = rule.apply(inner, new FrameworkMethod(own), instance);
            }
        }
        statement.evaluate();
    }

    private List<Object[]> parameterSets() throws Throwable {
        if (parameterSets.isEmpty()) {
            return Collections.singletonList(new Object[0]);
        }
        Object sets = requireNonNull(invoke(parameterSets.get(0), null));
        return CollectionUtils.toStream(sets)
                .map(set -> set instanceof Object[] values ? values : new Object[] {set})
                .toList();
    }

    private void invokeAll(List<Method> methods, @Nullable Object instance) throws Throwable {
        for (Method method : methods) {
            invoke(method, instance);
        }
    }

    /** The rule would start a real thread, and tells its limit only to subclasses. */
    private static Optional<Duration> limitOf(Timeout rule) throws ReflectiveOperationException {
        long nanos = (long) accessible(Timeout.class.getDeclaredMethod("getTimeout", TimeUnit.class))
                .invoke(rule, TimeUnit.NANOSECONDS);
        return nanos == 0 ? Optional.empty() : Optional.of(Duration.ofNanos(nanos));
    }

    private static Statement statementOf(Executable code) {
        return new Statement() {
            @Override
            public void evaluate() throws Throwable {
                code.execute();
            }
        };
    }

    private static List<Method> methodsOf(TestClass members, Class<? extends Annotation> annotation) {
        return members.getAnnotatedMethods(annotation).stream()
                .map(method -> accessible(method.getMethod()))
                .toList();
    }

    private static List<AccessibleObject> holdersOf(TestClass members, Class<? extends Annotation> annotation) {
        return Stream.<AccessibleObject>concat(
                        methodsOf(members, annotation).stream(),
                        members.getAnnotatedFields(annotation).stream().map(field -> accessible(field.getField())))
                .toList();
    }
}
