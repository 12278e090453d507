package dev.arbitro.api.wild;

/**
 * What decides how far a player sees. The radius is 7, changed as follows, and never below 3.
 *
 * @param hour 0 to 23; before 6 and after 21 it is night, which takes 2
 * @param precipitation 0 to 100; above 20 it takes 1, and above 50 it takes 2 instead
 * @param moon 0 to 7, and it counts only at night: 0 (new), 1 and 7 (crescents) take 1, and 4 (full) adds 1
 */
public record Sky(int hour, int precipitation, int moon) {}
