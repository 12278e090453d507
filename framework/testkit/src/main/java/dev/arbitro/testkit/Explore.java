package dev.arbitro.testkit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a test, or each test of a class, in thousands of orders of its threads. It fails with the shortest schedule found
 * that breaks an assertion, throws or deadlocks. The runs take place in a second JVM, so the build needs no flag or agent.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
@ExtendWith(ExploreExtension.class)
public @interface Explore {
    /** The most schedules to try, also when a course project is graded. By default, as many as fit in 400,000 steps. */
    int schedules() default 0;

    /** Chooses the schedules. The same seed gives the same result. A course's own seed takes its place in grading. */
    long seed() default 0;

    /** The token of an earlier failure. Its schedule is tried first, and reported with every step. Grading ignores it. */
    String replay() default "";
}
