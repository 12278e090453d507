// expect: violation
// The value is inherited when the Thread object is made, not when it is started.
public class InheritedContextBroken {
    static final InheritableThreadLocal<String> user = new InheritableThreadLocal<>();
    static String seen;

    public static void main(String[] args) throws Exception {
        user.set("ada");
        Thread child = new Thread(() -> {
            seen = user.get();
            user.set("child");
        });
        user.set("bea");
        child.start();
        child.join();
        assert seen.equals("bea");
    }
}
