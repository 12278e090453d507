package it.unive.so.robots;

import java.util.concurrent.CountDownLatch;

class Turno {
    final CountDownLatch inizio = new CountDownLatch(1);
    final CountDownLatch fine;
    Turno prossimo;

    Turno(int nRobot) {
        fine = new CountDownLatch(nRobot);
    }
}
