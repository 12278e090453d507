import java.util.ArrayList;
import java.util.List;

/** Makes a list of calls on one object, and logs the answers. It runs unchanged on the JDK and on the models. */
public final class Driver {
    /**
     * @param specimen the name of a subclass of {@link Specimen}, and {@code variant} what its constructor is given
     * @param steps for each call its number, its argument, and 1 or 0 for "on a second thread" and for "interrupted"
     */
    public static List<String> run(String specimen, int variant, int[][] steps) throws Exception {
        Specimen calls = (Specimen)
                Class.forName(specimen).getDeclaredConstructor(int.class).newInstance(variant);
        List<String> log = new ArrayList<>();
        for (int[] step : steps) {
            Specimen.Call call = calls.numbered(step[0]);
            boolean interrupted = call.interrupt().isSet(step[3] == 1);
            if (step[2] == 1) {
                Thread second = new Thread(() -> log.add("second: " + answer(call, step[1], interrupted)), "second");
                second.start();
                second.join();
            } else {
                log.add(answer(call, step[1], interrupted));
            }
        }
        log.add("in the end: " + calls.finish());
        return log;
    }

    private static String answer(Specimen.Call call, int argument, boolean interrupted) {
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        String answer = Specimen.outcomeOf(() -> call.body().ask(argument));
        return (interrupted ? "interrupted " : "") + call.name() + " with " + argument + " -> " + answer
                + (Thread.interrupted() ? ", flag set" : "");
    }
}
