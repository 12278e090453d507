package laboratorio;

class Sem {
    private int valore;

    Sem(int valore) {
        this.valore = valore;
    }

    synchronized void sem_wait() throws InterruptedException {
        while (valore == 0) wait();
        valore--;
    }

    synchronized void sem_post() {
        valore++;
        notify();
    }
}
