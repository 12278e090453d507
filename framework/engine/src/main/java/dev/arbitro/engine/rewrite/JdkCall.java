package dev.arbitro.engine.rewrite;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.BitSet;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What the engine has to know about a call into the JDK, judging by the method alone. */
final class JdkCall {
    /** What a call does that no hook inside it can see. */
    enum Effect {
        /** Its result follows from its arguments, or a model answers it. */
        NONE,
        READS,
        /** Changes only an object that is used once. */
        SCRATCH,
        DRAWS,
        WRITES,
        /** Its receiver may be a collection, an atomic or a future. */
        THROUGH,
        /** Makes an array reachable as a list. */
        ALIASES,
        UPDATER,
        /** Reads or writes memory that it is told of at run time. */
        HANDLE,
        UNMODELLED
    }

    private static final Pattern VALUE_CLASSES = Pattern.compile(
            "java/lang/(Math|StrictMath|Integer|Long|Short|Byte|Double|Float|Boolean|Character|Enum|Record|Class|Runnable|Comparable)"
                    + "|java/util/(Comparator|Locale|function/.*|concurrent/TimeUnit)|java/(math|time)/.*|java/io/PrintStream");
    private static final Pattern SCRATCH_CLASSES = Pattern.compile("java/util/(stream/.*|Optional.*|logging/.*)");
    private static final Pattern MODELLED_CLASSES = Pattern.compile(
            "java/util/concurrent/(locks/(Read(Write)?)?Lock|locks/Condition"
                    + "|locks/ReentrantReadWriteLock\\$.*|Callable|Delayed|Executor|(Abstract|Scheduled)?ExecutorService|CompletionService"
                    + "|ThreadFactory|RejectedExecutionHandler|ThreadPoolExecutor\\$.*|Runnable(Scheduled)?Future|ScheduledFuture)");
    private static final Pattern WAITING = Pattern.compile("(put|take)(First|Last)?|transfer|tryTransfer");
    private static final Pattern VIEWS =
            Pattern.compile("(list|descending)?[iI]terator|(navigable|descending)?[kK]eySet|values|entrySet"
                    + "|(sub|head|tail|descending)(List|Set|Map)|reversed|keys|elements");
    private static final Pattern READING = Pattern.compile(
            "size|length|capacity|cardinality|mappingCount|remainingCapacity|is[A-Z].*|has[A-Z].*"
                    + "|contains.*|get(?!And|Then).*|peek.*|element|elementAt|(first|last|floor|ceiling|higher|lower)(Key|Entry|Element)?|(last)?[iI]ndexOf"
                    + "|stream|spliterator|toArray|toString|hashCode|equals|clone|comparator|forEach|(?!set)\\w+Value|sum|charAt|substring|nextSetBit|nextClearBit");
    private static final Pattern WRITES_ARGUMENT =
            Pattern.compile("sort|fill|setAll|shuffle|reverse|swap|rotate|copy|replaceAll|addAll|drainTo");
    private static final List<Class<?>> CONTAINERS = List.of(
            Iterable.class,
            Map.class,
            Iterator.class,
            Enumeration.class,
            BitSet.class,
            StringBuilder.class,
            StringBuffer.class,
            CompletionStage.class);

    private final MethodInsnNode call;
    private final String declarer;
    private final Hierarchy hierarchy;
    private final boolean followsArrayLiteral;

    JdkCall(MethodInsnNode call, String declarer, Hierarchy hierarchy) {
        this.call = call;
        this.declarer = declarer;
        this.hierarchy = hierarchy;
        this.followsArrayLiteral = LoopShape.previous(call) instanceof InsnNode store && store.getOpcode() == AASTORE;
    }

    /** Reads as in a program, for example {@code Timer.schedule}. */
    static String describe(String owner, String member) {
        String type = owner.substring(owner.lastIndexOf('/') + 1).replace('$', '.');
        return member.equals("<init>") ? "new " + type : type + "." + member;
    }

    Effect effect() {
        if (Unmodelled.includes(call, declarer, hierarchy)) {
            return Effect.UNMODELLED;
        }
        if (declarer.matches("java/lang/invoke/VarHandle|sun/misc/Unsafe|java/nio/\\w*Buffer")
                || (declarer.matches("java/lang/reflect/(Field|Array)")
                        && call.name.matches("[gs]et(Int|Long|Boolean|Double|Float|Char|Byte|Short)?"))) {
            return Effect.HANDLE;
        }
        if (declarer.startsWith("java/time/") && call.name.equals("now") && !call.desc.contains("Clock")) {
            // A form that has no stand-in reads the real clock, which is as good as random.
            return Effect.DRAWS;
        }
        if (call.name.equals("asList") && declarer.equals("java/util/Arrays") && !followsArrayLiteral) {
            return Effect.ALIASES;
        }
        if (call.name.equals("<init>")) {
            return Type.getArgumentTypes(call.desc).length == 0 || isModelled() ? Effect.NONE : Effect.READS;
        }
        if (call.getOpcode() != INVOKESTATIC) {
            Effect special = effectOnReceiver();
            if (special != null) {
                return special;
            }
        }
        if (isModelled() || VALUE_CLASSES.matcher(declarer).matches() || call.name.equals("requireNonNull")) {
            return Effect.NONE;
        }
        if (SCRATCH_CLASSES.matcher(declarer).matches() || hierarchy.isA(declarer, Throwable.class)) {
            return Effect.SCRATCH;
        }
        boolean onlyReads = call.getOpcode() == INVOKESTATIC
                ? !writesArgument(0) && !call.name.matches("arraycopy|set.*")
                : declarer.equals("java/lang/String")
                        || READING.matcher(call.name).matches();
        return onlyReads ? Effect.READS : Effect.WRITES;
    }

    boolean changesReceiver() {
        return !READING.matcher(call.name).matches() && !returnsView() && !movesIterator();
    }

    boolean isBulk() {
        return call.name.matches(
                "\\w+All|clear|removeIf|drainTo|forEach.*|stream|toArray|toString|containsValue|equals|hashCode|sum.*");
    }

    /** Whether it prints, compares or hashes its arguments, and with that their elements. */
    boolean looksInsideArguments() {
        return call.name.matches(
                "print(ln|f)?|format(ted)?|valueOf|append|toString|(deep)?[eE]quals|hash(Code)?|contentEquals");
    }

    boolean returnsView() {
        return VIEWS.matcher(call.name).matches();
    }

    /** An iterator's position is no part of its collection, but is state all the same. */
    boolean movesIterator() {
        return call.name.matches("next|previous|nextElement|forEachRemaining");
    }

    boolean writesArgument(int index) {
        boolean hasTarget = call.getOpcode() == INVOKESTATIC || call.name.equals("drainTo");
        return index == 0 && hasTarget && WRITES_ARGUMENT.matcher(call.name).matches();
    }

    /** Whether the result is a window on the first argument. */
    boolean wrapsArgument() {
        return declarer.equals("java/util/Collections")
                && call.name.matches("(unmodifiable|checked).*|newSetFromMap|asLifoQueue");
    }

    boolean initialisesResult() {
        return declarer.equals("java/lang/Class")
                && call.name.equals("forName")
                && call.desc.startsWith("(Ljava/lang/String;)");
    }

    boolean returnsInRandomOrder() {
        return (declarer.equals("java/util/Set") || declarer.equals("java/util/Map"))
                && call.name.matches("of|copyOf|ofEntries");
    }

    private @Nullable Effect effectOnReceiver() {
        if (declarer.endsWith("FieldUpdater")) {
            return Effect.UPDATER;
        }
        if (hierarchy.isA(declarer, RandomGenerator.class)) {
            return Effect.DRAWS;
        }
        if (hierarchy.isA(declarer, Future.class) && call.name.matches("get|join")) {
            return Effect.NONE;
        }
        if (hierarchy.isA(declarer, BlockingQueue.class)
                && (WAITING.matcher(call.name).matches() || call.desc.contains("TimeUnit"))) {
            return Effect.NONE;
        }
        boolean mayBeContainer = declarer.matches("java/util/concurrent/(atomic/.*|Future)|java/lang/Number")
                || CONTAINERS.stream().anyMatch(type -> hierarchy.isA(declarer, type));
        return mayBeContainer && !declarer.startsWith("java/nio/") ? Effect.THROUGH : null;
    }

    private boolean isModelled() {
        return Substitutions.isRenamed(declarer)
                || declarer.startsWith(Code.ENGINE)
                || (Substitutions.subclassOf(declarer) != null && !call.name.matches("set(Name|Priority)|getName"))
                || MODELLED_CLASSES.matcher(declarer).matches();
    }
}
