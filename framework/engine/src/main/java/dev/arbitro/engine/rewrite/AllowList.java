package dev.arbitro.engine.rewrite;

import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;

/** The parts of the JDK that a submission may use: those that cannot reach outside its own objects. */
final class AllowList {
    private static final Pattern PACKAGES =
            Pattern.compile("java/(lang|lang/ref|lang/annotation|math|text|time(/\\w+)?|nio|nio/charset|util"
                    + "|util/(concurrent(/\\w+)?|function|stream|regex|random))/[^/]+");

    private static final Pattern REFUSED_CLASSES = Pattern.compile(
            "java/lang/(ClassLoader|Module.*|Package|Process.*|StackWalker.*"
                    + "|SecurityManager|ThreadGroup|System\\$LoggerFinder|ref/Cleaner)|java/util/(ServiceLoader.*|\\w*ResourceBundle.*)");

    private static final Pattern OTHER_CLASSES = Pattern.compile(
            "java/io/(\\w+(Exception|Error)|Serializable|Closeable|Flushable"
                    + "|(Buffered|String|CharArray|InputStream|OutputStream)?(Reader|Writer)|(ByteArray|Buffered|Data|Piped|Filter)?(In|Out)putStream"
                    + "|Print(Stream|Writer))|java/lang/invoke/VarHandle|java/util/logging/Level|java/security/SecureRandom");

    /** Classes of which only some members are harmless. */
    private static final Map<String, Pattern> ONLY = Map.of(
            "java/lang/System",
                    Pattern.compile(
                            "out|err|in|nanoTime|currentTimeMillis|arraycopy|identityHashCode|lineSeparator|gc|getLogger|getProperty"),
            "java/lang/Runtime", Pattern.compile("getRuntime|availableProcessors|(free|total|max)Memory|gc|version"),
            "java/lang/Class",
                    Pattern.compile("get(Simple|Type|Canonical|Package)?Name|is[A-Z]\\w+|cast|desiredAssertionStatus"
                            + "|getEnumConstants|getSuperclass|getComponentType|toString"),
            "java/lang/invoke/MethodHandles", Pattern.compile("lookup|arrayElementVarHandle"),
            "java/lang/invoke/MethodHandles$Lookup", Pattern.compile("find(Static)?VarHandle"),
            "java/lang/reflect/Array", Pattern.compile("newInstance|getLength"),
            "java/util/logging/Logger",
                    Pattern.compile(
                            "get(Logger|Global|Name)|log|severe|warning|info|config|fine[r]?|finest|isLoggable|setLevel"));

    /** Members that reach files, other threads or the JVM's own settings from an otherwise harmless class. */
    private static final Pattern REFUSED_MEMBERS = Pattern.compile(
            "(java/io/Print(Stream|Writer)|java/util/Formatter)\\.<init>\\(Ljava/(lang/String|io/File);.*"
                    + "|java/lang/Thread\\.(getAllStackTraces|enumerate|[gs]etContextClassLoader|stop|suspend|resume)\\(.*"
                    + "|java/util/(Locale|TimeZone)\\.setDefault\\(.*");

    private static final Pattern BOOTSTRAPS = Pattern.compile(
            "java/lang/(invoke/(LambdaMetafactory|StringConcatFactory)|runtime/(ObjectMethods|SwitchBootstraps))");

    private AllowList() {}

    static boolean allows(String owner, String member, String descriptor) {
        Pattern only = ONLY.get(owner);
        if (only != null) {
            return only.matcher(member).matches();
        }
        boolean harmlessClass = OTHER_CLASSES.matcher(owner).matches()
                || (PACKAGES.matcher(owner).matches()
                        && !REFUSED_CLASSES.matcher(owner).matches());
        return harmlessClass
                && !REFUSED_MEMBERS.matcher(owner + "." + member + descriptor).matches();
    }

    static boolean allowsBootstrap(Handle bootstrap) {
        return BOOTSTRAPS.matcher(bootstrap.getOwner()).matches();
    }
}
