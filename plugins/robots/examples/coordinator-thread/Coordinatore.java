import java.util.concurrent.Semaphore;

class Coordinatore extends Thread {
    final Semaphore viaPlayer = new Semaphore(0);
    final Semaphore playerMosso = new Semaphore(0);
    final Semaphore robotMossi = new Semaphore(0);
    final Semaphore[] viaRobot;

    Coordinatore(int n) {
        super("coordinatore");
        viaRobot = new Semaphore[n];
        for (int i = 0; i < n; i++) viaRobot[i] = new Semaphore(0);
    }

    @Override
    public void run() {
        try {
            while (!isInterrupted()) {
                viaPlayer.release();
                playerMosso.acquire();
                for (Semaphore s : viaRobot) s.release();
                robotMossi.acquire(viaRobot.length);
            }
        } catch (InterruptedException e) {
            System.out.println(getName() + " termina");
        }
    }
}
