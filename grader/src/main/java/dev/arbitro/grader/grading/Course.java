package dev.arbitro.grader.grading;

import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.plugin.Catalogue;
import dev.arbitro.spi.Assignment;

/** An assignment, and where its submissions run. */
public record Course(Catalogue catalogue, Assignment assignment, Jdk jdk) {}
