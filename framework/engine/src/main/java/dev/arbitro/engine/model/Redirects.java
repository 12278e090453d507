package dev.arbitro.engine.model;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that is called in place of a method which no subclass can override. It has that method's
 * parameters, after the receiver if there is one.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Redirects {
    /** The class that declares the method. */
    Class<?> value();

    /** The method's name, where it is not this one's. */
    String name() default "";

    boolean receiver() default false;
}
