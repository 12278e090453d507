package dev.arbitro.engine.rewrite;

import java.util.regex.Pattern;

/** Families of the JDK's classes, by their internal names. */
enum JdkClasses {
    /** A call's result follows from its arguments. */
    VALUES("java/lang/(Math|StrictMath|Integer|Long|Short|Byte|Double|Float|Boolean|Character|Enum|Record|Class"
            + "|Runnable|Comparable)|java/util/(Comparator|Locale|function/.*|concurrent/TimeUnit)"
            + "|java/(math|time)/.*|java/io/PrintStream"),
    USED_ONCE("java/util/(stream/.*|Optional.*|logging/.*)"),
    /** Their calls end in a model, or in the program's own code. */
    IMPLEMENTED_BY_MODELS("java/util/concurrent/(locks/(Read(Write)?)?Lock|locks/Condition"
            + "|locks/ReentrantReadWriteLock\\$.*|Callable|Delayed|Executor|(Abstract|Scheduled)?ExecutorService"
            + "|CompletionService|ThreadFactory|RejectedExecutionHandler|ThreadPoolExecutor\\$.*"
            + "|Runnable(Scheduled)?Future|ScheduledFuture)"),
    ATOMICS_AND_FUTURES("java/util/concurrent/(atomic/.*|Future)|java/lang/Number"),
    HANDLES("java/lang/invoke/VarHandle|sun/misc/Unsafe|java/nio/\\w*Buffer"),
    REFLECTED_MEMORY("java/lang/reflect/(Field|Array)");

    private final Pattern names;

    JdkClasses(String names) {
        this.names = Pattern.compile(names);
    }

    boolean include(String internalName) {
        return names.matcher(internalName).matches();
    }
}
