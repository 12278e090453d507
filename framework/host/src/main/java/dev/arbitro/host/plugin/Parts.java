package dev.arbitro.host.plugin;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Creates a submission's implementations of the contracts. */
public final class Parts {
    private final ClassLoader loader;
    private final Set<String> extensions;
    private final Map<Class<?>, Constructor<?>> constructors = new ConcurrentHashMap<>();

    Parts(ClassLoader loader, Set<String> extensions) {
        this.loader = loader;
        this.extensions = extensions;
    }

    /** Throws what the constructor throws. */
    public <T> T create(Class<T> contract) throws Exception {
        try {
            return contract.cast(
                    constructors.computeIfAbsent(contract, this::constructorFor).newInstance());
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }

    private Constructor<?> constructorFor(Class<?> contract) {
        try {
            for (String extension : extensions) {
                Class<?> type = Class.forName(extension, false, loader);
                if (contract.isAssignableFrom(type)) {
                    Constructor<?> constructor = type.getDeclaredConstructor();
                    constructor.setAccessible(true);
                    return constructor;
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the plugin loaded before", e);
        }
        throw new IllegalArgumentException(contract + " is not a contract of the assignment");
    }
}
