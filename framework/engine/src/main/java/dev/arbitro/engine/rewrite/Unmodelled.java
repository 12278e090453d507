package dev.arbitro.engine.rewrite;

import static java.util.Objects.requireNonNull;

import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/** The calls into the JDK that start real threads or really block, and for which the engine has no model. */
final class Unmodelled {
    private static final Pattern CLASSES = Pattern.compile(String.join(
            "|",
            "java/util/concurrent/(ForkJoin.*|Recursive.*|CountedCompleter|SubmissionPublisher|Structured.*)",
            "java/util/concurrent/locks/AbstractQueuedLongSynchronizer.*",
            "java/lang/(Thread\\$Builder.*|ScopedValue.*|Process.*|ref/(Cleaner|ReferenceQueue))",
            "java/util/Timer|java/io/Piped.*|java/net/.*Socket|java/nio/channels/.*",
            "java/awt/(EventQueue|Toolkit|Frame|Window)|javax/swing/.*"));

    private static final Pattern PARALLEL = Pattern.compile("parallel(Stream|Sort|Prefix|SetAll)?");

    /** What a thread that is never really started can be trusted with. */
    private static final Pattern HARMLESS_OF_THREAD = Pattern.compile(
            "<init>|[gs]et(Name|Priority|ContextClassLoader)|is(Daemon|Virtual)|onSpinWait|run|getThreadGroup|dumpStack|checkAccess");

    private Unmodelled() {}

    /** Takes a call that has not been redirected, and the class that declares its method. */
    static boolean includes(MethodInsnNode call, String declarer, Hierarchy hierarchy) {
        boolean creates = call.name.equals("<init>");
        if (Substitutions.isRenamed(declarer)) {
            // A method that does not resolve is taken to be its owner's.
            return !creates && !declares(declarer, call, hierarchy);
        }
        return switch (declarer) {
            case "java/lang/Thread" ->
                !HARMLESS_OF_THREAD.matcher(call.name).matches()
                        && !declares(requireNonNull(Substitutions.subclassOf(declarer)), call, hierarchy);
            case "java/lang/ThreadGroup" ->
                !call.name.matches("<init>|getName|getParent|[gs]etMaxPriority|setDaemon|uncaughtException");
            case "java/util/concurrent/Future", "java/util/concurrent/FutureTask" ->
                call.name.matches("state|resultNow|exceptionNow");
            case "java/util/concurrent/Phaser" -> creates && call.desc.contains("Phaser");
            case "java/util/concurrent/Executors" -> !call.name.matches("callable|unconfigurable.*");
            case "java/util/concurrent/AbstractExecutorService" -> creates;
            default ->
                CLASSES.matcher(declarer).matches()
                        || PARALLEL.matcher(call.name).matches();
        };
    }

    private static boolean declares(String model, MethodInsnNode call, Hierarchy hierarchy) {
        return requireNonNull(hierarchy.outline(model)).methods.stream()
                .anyMatch(method -> method.name.equals(call.name) && method.desc.equals(call.desc));
    }
}
