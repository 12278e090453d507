import java.util.concurrent.Semaphore;

interface Globali {
    int ROSSO = 0;
    int VERDE = 1;
    Semaphore MUTEX = new Semaphore(VERDE);
    Semaphore FATTI = new Semaphore(ROSSO);
}
