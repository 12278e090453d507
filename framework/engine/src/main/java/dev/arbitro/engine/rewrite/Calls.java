package dev.arbitro.engine.rewrite;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP_X1;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.arbitro.engine.hooks.CallHooks;
import dev.arbitro.engine.hooks.FlowHooks;
import dev.arbitro.engine.hooks.TestHooks;
import dev.arbitro.engine.jdk.JdkTable;
import dev.arbitro.engine.model.ClassState;
import dev.arbitro.engine.model.Identity;
import dev.arbitro.engine.model.container.BulkCalls;
import dev.arbitro.engine.model.task.ParallelStream;
import dev.arbitro.engine.site.AccessSite;
import dev.arbitro.engine.site.CallSite;
import dev.arbitro.engine.site.Sites;
import java.lang.reflect.Method;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Sends calls into the JDK to their models, or surrounds them with the hooks that account for what they do. */
final class Calls {
    private final MethodBody body;
    private final Hierarchy hierarchy;

    /** The first of the locals that hold a call's arguments while hooks look at them. */
    private final int spill;

    private final int token;

    Calls(MethodBody body, Hierarchy hierarchy) {
        this.body = body;
        this.hierarchy = hierarchy;
        this.token = body.newLocal(Instructions.OBJECT);
        this.spill = body.method.maxLocals;
    }

    /** Leaves alone the calls that {@link Confinement} has settled. */
    void rewrite(Set<AbstractInsnNode> settled, boolean onlyModels) {
        for (AbstractInsnNode instruction : body.original) {
            if (instruction instanceof MethodInsnNode call && !settled.contains(call)) {
                String declarer = hierarchy.declarerOf(call);
                if (declarer.equals("java/util/Arrays")
                        && hierarchy.jdkMember(call).is(JdkTable.SORTS_IN_PARALLEL)) {
                    call.name = "sort";
                }

                if (!onlyModels && (hierarchy.program().owns(declarer) || call.name.matches("try(Lock|Acquire)"))) {
                    tellIfIgnored(call);
                }
                if (hierarchy.program().owns(declarer) || redirect(call, declarer) || onlyModels) {
                    continue;
                }
                splitIfBulk(call);
                if (!hierarchy.program().shares(declarer)) {
                    surround(call, new JdkCall(call, declarer, hierarchy), body.forEachSteps.contains(call));
                } else if (hierarchy.hasTests()) {
                    surroundLibrary(call);
                } else if (hierarchy.isInterface(declarer)) {
                    body.before(call, new Instructions().hook(CallHooks.class, "callsHost"));
                    body.after(call, new Instructions().hook(CallHooks.class, "returnsFromHost"));
                }
            } else if (instruction instanceof InvokeDynamicInsnNode dynamic
                    && dynamic.name.startsWith("makeConcat")
                    && !onlyModels) {
                Arguments arguments = new Arguments(body, hierarchy, dynamic, dynamic.desc, spill);
                arguments.runFirst(arguments.usesByConcatenation());
            }
        }
    }

    /** Lets a diagnosis name the line that ignores a failed attempt, which may be far from the attempt. */
    private void tellIfIgnored(MethodInsnNode call) {
        if (call.desc.endsWith(")Z") && call.getNext().getOpcode() == POP) {
            body.before(call.getNext(), new Instructions().op(DUP).hook(FlowHooks.class, "ignores"));
        }
    }

    /** The result of a split call could be wrong, so one is split only where the program ignores that. */
    private void splitIfBulk(MethodInsnNode call) {
        if (call.getOpcode() == INVOKESTATIC
                || call.getOpcode() == INVOKESPECIAL
                || !hierarchy.jdkMember(call).is(JdkTable.MAY_BE_SPLIT)) {
            return;
        }
        Type[] parameters = Type.getArgumentTypes(call.desc);
        if (parameters.length == 0) {
            body.before(call, new Instructions().op(DUP).hook(BulkCalls.class, "beforeClearing"));
        } else if (call.desc.endsWith("V") || call.getNext().getOpcode() == POP) {
            body.before(
                    call,
                    new Instructions()
                            .op(SWAP)
                            .op(DUP_X1)
                            .op(SWAP)
                            .hook(BulkCalls.class, "beforeAdding")
                            .add(new TypeInsnNode(CHECKCAST, parameters[0].getInternalName())));
        }
    }

    private boolean redirect(MethodInsnNode call, String declarer) {
        Method model = hierarchy.redirectOf(declarer, call);
        if (model == null) {
            return false;
        }
        if (call.getOpcode() == INVOKESPECIAL && call.name.equals("hashCode")) {
            // Dispatching super.hashCode() would come back to the caller.
            body.replace(call, new Instructions().hook(Identity.class, "of"));
        } else {
            body.replace(call, new Instructions().call(model));
        }
        return true;
    }

    /** An assertion looks inside its arguments where no hook can see it, and may catch what its lambda throws. */
    private void surroundLibrary(MethodInsnNode call) {
        Arguments arguments = new Arguments(body, hierarchy, call, call.desc, spill);
        arguments.runFirst(arguments.readsOfAll());
        body.after(call, new Instructions().hook(CallHooks.class, "scratched"));
        body.catchingCalls.add(call);
    }

    private void surround(MethodInsnNode call, JdkCall jdk, boolean advancesForEach) {
        if (jdk.is(JdkTable.FAILS_SPURIOUSLY)) {
            letFail(call);
        }
        JdkCall.Effect effect = jdk.effect();
        Arguments arguments = new Arguments(body, hierarchy, call, call.desc, spill);
        Instructions looks = arguments.usesBy(call, jdk);
        Instructions after = new Instructions();
        if (!jdk.isKnown()) {
            looks.push(JdkCall.describe(call.owner, call.name)).hook(CallHooks.class, "unknown");
        }
        switch (effect) {
            case NONE -> {}
            case READS -> after.hook(CallHooks.class, "consulted");
            case SCRATCH -> after.hook(CallHooks.class, "scratched");
            case DRAWS -> after.hook(CallHooks.class, "drew");
            case WRITES -> after.hook(CallHooks.class, "changed");
            case ALIASES -> after.hook(CallHooks.class, "aliasedArray");
            case UNMODELLED ->
                looks.push(JdkCall.describe(call.owner, call.name)).hook(CallHooks.class, "unmodelled");
            case UPDATER, HANDLE -> {
                looks.hook(CallHooks.class, effect == JdkCall.Effect.UPDATER ? "updatesField" : "usesHandle");
                after.hook(CallHooks.class, jdk.changesReceiver() ? "changed" : "consulted");
            }
            case THROUGH -> {
                looks.op(DUP)
                        .add(arguments.slotFor(jdk))
                        .push(callSite(call, jdk))
                        .hook(CallHooks.class, "begin")
                        .store(Instructions.OBJECT, token)
                        .add(arguments.lockedWithin(jdk, token));
                after.add(endOf(call));
                if (jdk.is(JdkTable.MOVES_AN_ITERATOR) || jdk.writesArgument(0) || call.desc.startsWith("([")) {
                    after.hook(CallHooks.class, advancesForEach ? "scratched" : "changed");
                }
            }
        }
        if (hierarchy.hasTests() && jdk.is(JdkTable.COSTS_BY_SIZE)) {
            looks.op(DUP).hook(TestHooks.class, "computesWith");
            after.op(DUP).hook(TestHooks.class, "computesWith");
        }
        if (jdk.is(JdkTable.WRAPS_A_COLLECTION)) {
            after.op(DUP).add(arguments.load(0)).hook(CallHooks.class, "wraps");
        } else if (jdk.is(JdkTable.MAY_RETURN_A_PARALLEL_STREAM)) {
            after.hook(ParallelStream.class, "of")
                    .add(new TypeInsnNode(
                            CHECKCAST, Type.getReturnType(call.desc).getInternalName()));
        } else if (jdk.is(JdkTable.INITIALISES_ITS_RESULT)) {
            after.op(DUP).hook(ClassState.class, "useFound");
        } else if (jdk.is(JdkTable.RETURNS_IN_RANDOM_ORDER)) {
            String type = Type.getReturnType(call.desc).getDescriptor();
            after.add(new MethodInsnNode(
                    INVOKESTATIC, Type.getInternalName(Identity.class), "inFixedOrder", "(" + type + ")" + type));
        }
        arguments.runFirst(looks);
        body.after(call, after);
        if (effect == JdkCall.Effect.THROUGH) {
            endOnException(call);
        }
    }

    /** Comes before all else that is put around the call, and so skips that too. */
    private void letFail(MethodInsnNode call) {
        LabelNode tries = new LabelNode();
        LabelNode done = new LabelNode();
        Instructions code =
                new Instructions().hook(CallHooks.class, "failsSpuriously").add(new JumpInsnNode(IFEQ, tries));
        Type[] arguments = Type.getArgumentTypes(call.desc);
        for (int i = arguments.length - 1; i >= 0; i--) {
            code.op(arguments[i].getSize() == 2 ? POP2 : POP);
        }
        body.before(
                call,
                code.op(POP).op(ICONST_0).add(new JumpInsnNode(GOTO, done)).add(tries));
        body.after(call, new Instructions().add(done));
    }

    private Instructions endOf(MethodInsnNode call) {
        return new Instructions()
                .op(Instructions.isReference(Type.getReturnType(call.desc)) ? DUP : ACONST_NULL)
                .load(Instructions.OBJECT, token)
                .hook(CallHooks.class, "end");
    }

    /** The handler stands right after the call, so that the author's own handlers cover it as they cover the call. */
    private void endOnException(MethodInsnNode call) {
        LabelNode start = new LabelNode();
        LabelNode end = new LabelNode();
        LabelNode handler = new LabelNode();
        LabelNode returned = new LabelNode();
        body.before(call, new Instructions().add(start));
        body.after(
                call,
                new Instructions()
                        .add(end)
                        .add(new JumpInsnNode(GOTO, returned))
                        .add(handler)
                        .op(ACONST_NULL)
                        .load(Instructions.OBJECT, token)
                        .hook(CallHooks.class, "end")
                        .op(ATHROW)
                        .add(returned));
        body.method.tryCatchBlocks.add(0, new TryCatchBlockNode(start, end, handler, null));
    }

    private int callSite(MethodInsnNode call, JdkCall jdk) {
        String method = call.name + (call.desc.startsWith("()") ? "()" : "(...)");
        AccessSite access = AccessSite.ofElements(body.originOf(call), jdk.changesReceiver());
        return Sites.CALLS.add(new CallSite(access, method, jdk.member()));
    }
}
