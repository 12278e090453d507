package dev.arbitro.engine.site;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;

/** A class with static state, which every run has to start afresh. */
public final class ClassSite {
    /** The generated method that sets every static field to its default. */
    public static final String RESET = "$reset";

    /** The generated method that holds the static initialiser. */
    public static final String INITIALISE = "$initialise";

    /** The generated method that uses the class, and so initialises it. */
    public static final String USE = "$use";

    private final String name;
    private final ClassLoader loader;
    private final boolean hasInitialiser;
    private final int parent;
    private final Map<String, Method> methods = new HashMap<>();

    /** Takes the number of the nearest superclass that has static state, or -1. */
    public ClassSite(String name, ClassLoader loader, boolean hasInitialiser, int parent) {
        this.name = name;
        this.loader = loader;
        this.hasInitialiser = hasInitialiser;
        this.parent = parent;
    }

    public String simpleName() {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }

    public boolean hasInitialiser() {
        return hasInitialiser;
    }

    public int parent() {
        return parent;
    }

    /** Calls one of the generated methods. What it throws is the cause of the exception. */
    public void call(String method) throws InvocationTargetException {
        try {
            methods.computeIfAbsent(method, this::find).invoke(null);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot call " + name + "." + method, e);
        }
    }

    private Method find(String method) {
        try {
            Method found = Class.forName(name, true, loader).getDeclaredMethod(method);
            found.setAccessible(true);
            return found;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot find " + name + "." + method, e);
        }
    }
}
