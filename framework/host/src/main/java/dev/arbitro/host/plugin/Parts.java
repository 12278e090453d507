package dev.arbitro.host.plugin;

import java.util.function.Predicate;

/** Creates implementations of the contracts. */
@FunctionalInterface
public interface Parts {
    /** Throws what the constructor throws. */
    Object create(Class<?> contract) throws Exception;

    /** Takes the contracts that pass the test from these parts, and the rest from the others. */
    default Parts onlyFor(Predicate<Class<?>> own, Parts others) {
        return contract -> (own.test(contract) ? this : others).create(contract);
    }
}
