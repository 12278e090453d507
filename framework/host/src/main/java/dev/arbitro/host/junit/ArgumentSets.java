package dev.arbitro.host.junit;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExecutableInvoker;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ArgumentsProvider;
import org.junit.jupiter.params.provider.ArgumentsSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.support.AnnotationConsumerInitializer;
import org.junit.jupiter.params.support.ParameterDeclaration;
import org.junit.jupiter.params.support.ParameterDeclarations;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.commons.support.conversion.ConversionSupport;

/** The arguments of a parameterized test of JUnit 5, from JUnit's own providers. */
final class ArgumentSets {
    /** These give only texts, numbers and classes, which one run can leave to the next. Reading CSV is slow. */
    private static final Set<String> CONSTANT_PROVIDERS =
            Set.of("CsvArgumentsProvider", "CsvFileArgumentsProvider", "ValueArgumentsProvider");

    private final Class<?> type;
    private final Method method;
    private final Surroundings surroundings;
    private final List<ArgumentsSource> sources;
    /** Only a parameterized test has them, so that any other runs with a user's older JUnit, which lacks their interface. */
    private final @Nullable Declarations declarations;

    private final List<Class<?>> readByReflection = new ArrayList<>();
    private final Map<ArgumentsSource, List<Object[]>> constants = new HashMap<>();

    ArgumentSets(Class<?> type, Method method, Surroundings surroundings) {
        this.type = type;
        this.method = method;
        this.surroundings = surroundings;
        this.sources = AnnotationSupport.findRepeatableAnnotations(method, ArgumentsSource.class);
        this.declarations = isParameterized() ? new Declarations(method) : null;
        readByReflection.add(type);
        Stream.of(method.getParameterTypes()).filter(Class::isEnum).forEach(readByReflection::add);
        if (isParameterized()) {
            AnnotationSupport.findRepeatableAnnotations(method, EnumSource.class)
                    .forEach(source -> readByReflection.add(source.value()));
        }
    }

    boolean isParameterized() {
        return !sources.isEmpty();
    }

    /** Takes the instance that the class's tests share, if they do. */
    List<Object[]> provide(@Nullable Object instance) throws Exception {
        for (Class<?> used : readByReflection) {
            surroundings.use(used);
        }
        List<Object[]> sets = new ArrayList<>();
        for (ArgumentsSource source : sources) {
            List<Object[]> provided = constants.containsKey(source) ? constants.get(source) : ask(source, instance);
            if (CONSTANT_PROVIDERS.contains(source.value().getSimpleName())) {
                constants.put(source, provided);
            }
            provided.forEach(set -> sets.add(converted(set)));
        }
        return sets;
    }

    private List<Object[]> ask(ArgumentsSource source, @Nullable Object instance) throws Exception {
        ArgumentsProvider provider =
                AnnotationConsumerInitializer.initialize(method, ReflectionSupport.newInstance(source.value()));
        surroundings.beginTestCode();
        try (Stream<? extends Arguments> sets = requireNonNull(declarations).askOf(provider, contextOf(instance))) {
            return sets.map(Arguments::get).toList();
        }
    }

    private Object[] converted(Object[] set) {
        Class<?>[] types = method.getParameterTypes();
        Object[] values = Arrays.copyOf(set, Math.min(set.length, types.length), Object[].class);
        for (int i = 0; i < values.length; i++) {
            Object value = values[i] instanceof Named<?> named ? named.getPayload() : values[i];
            values[i] = value instanceof String text && !types[i].isInstance(text)
                    ? ConversionSupport.convert(text, types[i], type.getClassLoader())
                    : value;
        }
        return values;
    }

    /** The interface has dozens of methods, of which providers use these few. */
    private ExtensionContext contextOf(@Nullable Object instance) {
        InvocationHandler answers = (proxy, asked, values) -> switch (asked.getName()) {
            case "getTestClass" -> Optional.of(type);
            case "getTestMethod", "getElement" -> Optional.of(method);
            case "getTestInstance" -> Optional.ofNullable(instance);
            case "getTestInstanceLifecycle" ->
                Optional.of(instance == null ? TestInstance.Lifecycle.PER_METHOD : TestInstance.Lifecycle.PER_CLASS);
            case "getExecutableInvoker" -> new Invoker();
            case "getDisplayName" -> method.getName();
            case "getConfigurationParameter", "getParent" -> Optional.empty();
            default -> InvocationHandler.invokeDefault(proxy, asked, values);
        };
        return (ExtensionContext) Proxy.newProxyInstance(
                ExtensionContext.class.getClassLoader(), new Class<?>[] {ExtensionContext.class}, answers);
    }

    private static final class Invoker implements ExecutableInvoker {
        @Override
        public Object invoke(Method factory, Object target) {
            return ReflectionSupport.invokeMethod(factory, target);
        }

        @Override
        public <T> T invoke(Constructor<T> constructor, Object outerInstance) {
            return ReflectionSupport.newInstance(constructor.getDeclaringClass());
        }
    }

    private record Declarations(Method method) implements ParameterDeclarations {
        Stream<? extends Arguments> askOf(ArgumentsProvider provider, ExtensionContext context) throws Exception {
            return provider.provideArguments(this, context);
        }

        @Override
        public List<ParameterDeclaration> getAll() {
            return IntStream.range(0, method.getParameterCount())
                    .<ParameterDeclaration>mapToObj(index -> new Declaration(method.getParameters()[index], index))
                    .toList();
        }

        @Override
        public Optional<ParameterDeclaration> getFirst() {
            return get(0);
        }

        @Override
        public Optional<ParameterDeclaration> get(int index) {
            return getAll().stream().skip(index).findFirst();
        }

        @Override
        public AnnotatedElement getSourceElement() {
            return method;
        }

        @Override
        public String getSourceElementDescription() {
            return method.getName();
        }
    }

    private record Declaration(Parameter parameter, int index) implements ParameterDeclaration {
        @Override
        public AnnotatedElement getAnnotatedElement() {
            return parameter;
        }

        @Override
        public Class<?> getParameterType() {
            return parameter.getType();
        }

        @Override
        public int getParameterIndex() {
            return index;
        }

        @Override
        public Optional<String> getParameterName() {
            return Optional.empty();
        }
    }
}
