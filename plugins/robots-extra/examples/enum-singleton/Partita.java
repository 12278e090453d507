package it.unive.so.extra;

import java.util.Arrays;

enum Partita {
    ISTANZA;

    private boolean[] tocca;
    private int vivi;
    private int mancanti;

    synchronized void prepara(int n) {
        tocca = new boolean[n];
        vivi = n;
    }

    synchronized void attendi(int id) throws InterruptedException {
        while (!tocca[id]) wait();
        tocca[id] = false;
    }

    synchronized void robotMosso() {
        if (--mancanti == 0) notifyAll();
    }

    synchronized void robotDistrutto() {
        vivi--;
    }

    synchronized void attendiTutti() throws InterruptedException {
        while (mancanti > 0) wait();
    }

    synchronized void nuovoTurno() {
        mancanti = vivi;
        Arrays.fill(tocca, true);
        notifyAll();
    }
}
