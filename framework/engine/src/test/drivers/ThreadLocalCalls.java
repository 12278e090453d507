/** A thread-local variable of each kind. The second thread is a child of the first. */
final class ThreadLocalCalls extends Specimen {
    private int initialised;

    ThreadLocalCalls(int variant) {
        ThreadLocal<Integer> local = switch (variant % 4) {
            case 0 -> new ThreadLocal<>();
            case 1 -> ThreadLocal.withInitial(() -> ++initialised);
            case 2 -> new InheritableThreadLocal<>();
            default ->
                new InheritableThreadLocal<>() {
                    @Override
                    protected Integer childValue(Integer parent) {
                        return parent == null ? -1 : parent + 10;
                    }
                };
        };
        query("get", n -> local.get());
        action("set", n -> local.set(nullIfNegative(n, n)));
        action("remove", n -> local.remove());
        query(
                "withInitial",
                n -> ThreadLocal.withInitial(nullIfNegative(n, () -> n)).get());
    }
}
