package dev.arbitro.testkit;

import dev.arbitro.host.stage.TestStage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Checks that a concurrent object behaves as a plain sequential one would if each call took effect at one moment between
 * its start and its end. Each schedule of an {@link Explore explored} test plays another small history of calls, and one
 * that fails is shrunk. Each setting returns a changed copy.
 *
 * <pre>{@code
 * Linearizability.of(LazySet::new, TreeSet<Integer>::new)
 *         .operation("add", List.of(1, 2, 3), LazySet::add, TreeSet::add)
 *         .operation("remove", List.of(1, 2, 3), LazySet::remove, TreeSet::remove)
 *         .check();
 * }</pre>
 *
 * Results are compared with {@code equals}, and exceptions by their class.
 *
 * @param <T> the class under test
 * @param <S> the specification: a sequential class that never blocks
 */
public final class Linearizability<T, S> {
    /** A call without an argument. It may return null. */
    @FunctionalInterface
    public interface Query<O> {
        Object on(O object) throws Exception;
    }

    /** A call with an argument. It may return null. */
    @FunctionalInterface
    public interface QueryWith<O, A> {
        Object on(O object, A argument) throws Exception;
    }

    /** A call whose result, if any, is not compared. */
    @FunctionalInterface
    public interface Command<O> {
        void on(O object) throws Exception;
    }

    /** The same with an argument. */
    @FunctionalInterface
    public interface CommandWith<O, A> {
        void on(O object, A argument) throws Exception;
    }

    private final Callable<? extends T> subject;
    private final Callable<? extends S> specification;

    /** For each operation, a call for each of its arguments. */
    private final List<List<Call<T, S>>> operations;

    private Linearizability(
            Callable<? extends T> subject, Callable<? extends S> specification, List<List<Call<T, S>>> operations) {
        this.subject = subject;
        this.specification = specification;
        this.operations = operations;
    }

    /** Takes what makes a new object of each class, both in the same state. */
    public static <T, S> Linearizability<T, S> of(Callable<T> subject, Callable<S> specification) {
        return new Linearizability<>(subject, specification, List.of());
    }

    /** Adds an operation, as it is called on the class under test and on the specification. */
    public Linearizability<T, S> operation(String name, Query<T> actual, Query<S> expected) {
        return with(Stream.of(new Call<>(name + "()", actual, expected, Optional.empty())));
    }

    /** The same for one that takes any of these arguments. With two or three, calls meet most often. */
    public <A> Linearizability<T, S> operation(
            String name, List<A> arguments, QueryWith<T, A> actual, QueryWith<S, A> expected) {
        if (arguments.isEmpty()) {
            throw new IllegalArgumentException(name + " needs at least one argument to be called with");
        }
        return with(arguments.stream()
                .map(argument -> new Call<>(
                        name + "(" + argument + ")",
                        object -> actual.on(object, argument),
                        state -> expected.on(state, argument),
                        Optional.empty())));
    }

    public Linearizability<T, S> voidOperation(String name, Command<T> actual, Command<S> expected) {
        return operation(name, withoutResult(actual), withoutResult(expected));
    }

    public <A> Linearizability<T, S> voidOperation(
            String name, List<A> arguments, CommandWith<T, A> actual, CommandWith<S, A> expected) {
        return operation(name, arguments, withoutResult(actual), withoutResult(expected));
    }

    /** The operation that was added last must block while this holds of the specification, and only then. */
    public Linearizability<T, S> blocksWhile(Predicate<S> condition) {
        if (operations.isEmpty()) {
            throw new IllegalStateException("blocksWhile belongs after the operation that blocks");
        }
        int last = operations.size() - 1;
        return new Linearizability<T, S>(subject, specification, operations.subList(0, last))
                .with(operations.get(last).stream()
                        .map(call -> new Call<>(call.text(), call.actual(), call.expected(), Optional.of(condition))));
    }

    /** Plays one history, and fails if no order of its calls explains it. Call it once in a test. */
    public void check() throws Exception {
        if (operations.isEmpty()) {
            throw new IllegalStateException("there is no operation to check");
        }
        new HistoryRun<T, S>(TestStage.current(), subject.call(), specification).play(operations);
    }

    private Linearizability<T, S> with(Stream<Call<T, S>> calls) {
        List<List<Call<T, S>>> more = new ArrayList<>(operations);
        more.add(calls.toList());
        return new Linearizability<>(subject, specification, more);
    }

    private static <O> Query<O> withoutResult(Command<O> command) {
        return object -> {
            command.on(object);
            return Outcome.NO_RESULT;
        };
    }

    private static <O, A> QueryWith<O, A> withoutResult(CommandWith<O, A> command) {
        return (object, argument) -> {
            command.on(object, argument);
            return Outcome.NO_RESULT;
        };
    }
}
