import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.Exchanger;
import java.util.concurrent.FutureTask;

/** An exchanger, alone and with a partner that is sure to come. */
final class ExchangerCalls extends Specimen {
    ExchangerCalls(int variant) {
        Exchanger<Integer> exchanger = new Exchanger<>();
        blockingQuery("exchange", n -> exchanger.exchange(n));
        query("timed exchange", n -> exchanger.exchange(n, 0, SECONDS));
        undisturbed("exchange with a partner", n -> {
            FutureTask<Integer> partner = new FutureTask<>(() -> exchanger.exchange(variant));
            new Thread(partner).start();
            return exchanger.exchange(nullIfNegative(n, n)) + " for " + partner.get();
        });
    }
}
