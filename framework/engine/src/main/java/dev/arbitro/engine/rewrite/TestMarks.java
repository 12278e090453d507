package dev.arbitro.engine.rewrite;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;

import dev.arbitro.engine.hooks.TestHooks;
import dev.arbitro.engine.jdk.JdkTable;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells the engine, before anything that can wait, loop or read the clock, whether that is the submission's doing or the
 * course's. The course's own timeouts and polling are never held against a submission.
 */
final class TestMarks {
    /** A parameter of type {@code int} is a duration only if its name says so, in one of the languages of courses. */
    private static final Pattern NAME_OF_A_DURATION = Pattern.compile(
            "(?i).*(time|tempo|tiempo|zeit|milli|nano|sec|delay|period|dura|dauer|wait|ttl|interval|sleep|attesa|ritardo).*|.*Ms|ms");

    private static final Set<Type> DURATIONS =
            Set.of(Type.LONG_TYPE, Type.getType(Duration.class), Type.getType(TimeUnit.class));

    private final MethodBody body;
    private final Hierarchy hierarchy;
    private final boolean isCourses;

    TestMarks(MethodBody body, Hierarchy hierarchy) {
        this.body = body;
        this.hierarchy = hierarchy;
        this.isCourses = !hierarchy.program().isUnderTest(body.owner.name);
    }

    void rewrite() {
        InsnList code = body.method.instructions;
        List<AbstractInsnNode> marked = body.original.stream()
                .filter(instruction -> instruction instanceof JumpInsnNode jump
                        ? code.indexOf(jump.label) < code.indexOf(jump)
                        : instruction instanceof MethodInsnNode call && concernsTimeOrThreads(call))
                .toList();
        marked.forEach(instruction -> body.before(
                instruction,
                new Instructions().op(isCourses ? ICONST_1 : ICONST_0).hook(TestHooks.class, "inTestCode")));
        for (AbstractInsnNode instruction : body.original) {
            if (isCourses && instruction instanceof MethodInsnNode call && passesADuration(call)) {
                body.before(call, new Instructions().hook(TestHooks.class, "passesDuration"));
            }
        }
    }

    private boolean concernsTimeOrThreads(MethodInsnNode call) {
        String declarer = hierarchy.declarerOf(call);
        return !hierarchy.program().owns(declarer)
                && (declarer.startsWith(Instructions.ENGINE)
                        || hierarchy.redirectOf(declarer, call) != null
                        || hierarchy.jdkMember(call).is(JdkTable.KNOWS_THREADS_OR_TIME));
    }

    /** The call may name an interface, so every method of the submission that it could reach is looked at. */
    private boolean passesADuration(MethodInsnNode call) {
        if (!hierarchy.program().has(body.owner.name, Role.TEST)
                || hierarchy.program().has(call.owner, Role.TEST)
                || !hierarchy.program().owns(hierarchy.declarerOf(call))) {
            return false;
        }
        return Arrays.stream(Type.getArgumentTypes(call.desc)).anyMatch(DURATIONS::contains)
                || hierarchy.program().classes().keySet().stream()
                        .filter(name -> hierarchy.program().isUnderTest(name)
                                && hierarchy.ancestry(name).contains(call.owner))
                        .flatMap(name -> requireNonNull(hierarchy.outline(name)).methods.stream())
                        .filter(method -> method.name.equals(call.name) && method.desc.equals(call.desc))
                        .anyMatch(TestMarks::namesADuration);
    }

    private static boolean namesADuration(MethodNode method) {
        int parameters = Type.getArgumentsAndReturnSizes(method.desc) >> 2;
        return method.localVariables != null
                && method.localVariables.stream()
                        .anyMatch(variable -> variable.index < parameters
                                && variable.desc.equals("I")
                                && NAME_OF_A_DURATION.matcher(variable.name).matches());
    }
}
