package dev.arbitro.engine.rewrite;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.arbitro.engine.hooks.CallHooks;
import dev.arbitro.engine.hooks.MemoryHooks;
import dev.arbitro.engine.model.Identity;
import dev.arbitro.engine.site.AccessSite;
import dev.arbitro.engine.site.CallSite;
import dev.arbitro.engine.site.Sites;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Sends calls into the JDK to their models, or surrounds them with the hooks that account for what they do. */
final class Calls {
    private final MethodBody body;
    private final Hierarchy hierarchy;

    /** The first of the locals that hold a call's arguments while hooks look at them. Calls never overlap. */
    private final int spill;

    private final int token;

    Calls(MethodBody body, Hierarchy hierarchy) {
        this.body = body;
        this.hierarchy = hierarchy;
        this.token = body.newLocal(Code.OBJECT);
        this.spill = body.method.maxLocals;
    }

    void rewrite(Set<AbstractInsnNode> forbidden, boolean onlyModels) {
        for (AbstractInsnNode instruction : body.original) {
            if (instruction instanceof MethodInsnNode call && !forbidden.contains(call)) {
                String declarer = hierarchy.declarerOf(call);
                boolean intoJdk = !hierarchy.program().owns(declarer)
                        && !hierarchy.program().shares(declarer);
                if (intoJdk && !redirect(call, declarer) && !onlyModels) {
                    surround(call, new JdkCall(call, declarer, hierarchy), body.forEachSteps.contains(call));
                }
            }
        }
    }

    private boolean redirect(MethodInsnNode call, String declarer) {
        Method model = Substitutions.redirectOf(declarer, call.name, call.desc);
        if (model == null) {
            return false;
        }
        if (call.getOpcode() == INVOKESPECIAL && call.name.equals("hashCode")) {
            // Dispatching super.hashCode() would come back to the caller.
            body.replace(call, new Code().hook(Identity.class, "of"));
        } else {
            String owner = Type.getInternalName(model.getDeclaringClass());
            body.replace(
                    call,
                    new Code()
                            .add(new MethodInsnNode(
                                    INVOKESTATIC, owner, model.getName(), Type.getMethodDescriptor(model))));
        }
        return true;
    }

    private void surround(MethodInsnNode call, JdkCall jdk, boolean advancesForEach) {
        JdkCall.Effect effect = jdk.effect();
        Type[] parameters = Type.getArgumentTypes(call.desc);
        Code looks = lookAtArguments(call, jdk, parameters);
        Code after = new Code();
        switch (effect) {
            case NONE -> {}
            case READS -> after.hook(CallHooks.class, "consulted");
            case SCRATCH -> after.hook(CallHooks.class, "scratched");
            case DRAWS -> after.hook(CallHooks.class, "drew");
            case WRITES -> after.hook(CallHooks.class, "changed");
            case UNMODELLED ->
                looks.push(JdkCall.describe(call.owner, call.name)).hook(CallHooks.class, "unmodelled");
            case UPDATER, HANDLE -> {
                looks.hook(CallHooks.class, effect == JdkCall.Effect.UPDATER ? "updatesField" : "usesHandle");
                after.hook(CallHooks.class, jdk.changesReceiver() ? "changed" : "consulted");
            }
            case THROUGH -> {
                looks.op(DUP)
                        .push(callSite(call, jdk.changesReceiver(), jdk.returnsView()))
                        .hook(CallHooks.class, "begin")
                        .store(Code.OBJECT, token);
                after.add(endOf(call));
                if (jdk.movesIterator() || jdk.writesArgument(0) || call.desc.startsWith("([")) {
                    after.hook(CallHooks.class, advancesForEach ? "scratched" : "changed");
                }
            }
        }
        if (jdk.wrapsArgument()) {
            after.op(DUP).load(Code.OBJECT, spill).hook(CallHooks.class, "wraps");
        } else if (jdk.returnsInRandomOrder()) {
            String type = Type.getReturnType(call.desc).getDescriptor();
            after.add(new MethodInsnNode(
                    INVOKESTATIC, Type.getInternalName(Identity.class), "inFixedOrder", "(" + type + ")" + type));
        }
        if (looks.build().size() > 0) {
            body.before(call, withArgumentsAside(parameters, looks));
        }
        body.after(call, after);
        if (effect == JdkCall.Effect.THROUGH) {
            endOnException(call);
        }
    }

    /** The JDK's code goes through the collections and arrays that it is given. */
    private Code lookAtArguments(MethodInsnNode call, JdkCall jdk, Type[] parameters) {
        Code code = new Code();
        if (call.owner.equals("java/lang/System") && call.name.equals("arraycopy")) {
            for (int array : new int[] {spill, spill + 2}) {
                code.load(Code.OBJECT, array)
                        .load(Type.INT_TYPE, array + 1)
                        .op(DUP)
                        .load(Type.INT_TYPE, spill + 4)
                        .op(IADD);
                code.push(elementSite(call, array != spill)).hook(MemoryHooks.class, "elements");
            }
        } else if (call.owner.startsWith("[") && call.name.equals("clone")) {
            code.op(DUP).add(allElements(call, false));
        }
        int local = spill;
        for (int i = 0; i < parameters.length; local += parameters[i++].getSize()) {
            Type type = parameters[i];
            if (type.getSort() == Type.ARRAY && call.owner.equals("java/util/Arrays")) {
                code.load(type, local)
                        .add(
                                i == 0 && takesRange(parameters)
                                        ? rangeOfElements(call, jdk)
                                        : allElements(call, jdk.writesArgument(i)));
            } else if (type.getSort() == Type.OBJECT
                    && (hierarchy.isA(type.getInternalName(), Iterable.class)
                            || hierarchy.isA(type.getInternalName(), Map.class))) {
                code.load(type, local)
                        .push(callSite(call, jdk.writesArgument(i), false))
                        .hook(CallHooks.class, "passed");
            }
        }
        return code;
    }

    private static boolean takesRange(Type[] parameters) {
        return parameters.length > 2 && parameters[1].equals(Type.INT_TYPE) && parameters[2].equals(Type.INT_TYPE);
    }

    private Code allElements(MethodInsnNode call, boolean writes) {
        return new Code()
                .op(ICONST_0)
                .push(Integer.MAX_VALUE)
                .push(elementSite(call, writes))
                .hook(MemoryHooks.class, "elements");
    }

    private Code rangeOfElements(MethodInsnNode call, JdkCall jdk) {
        return new Code()
                .load(Type.INT_TYPE, spill + 1)
                .load(Type.INT_TYPE, spill + 2)
                .push(elementSite(call, jdk.writesArgument(0)))
                .hook(MemoryHooks.class, "elements");
    }

    /** Runs the hooks with the receiver, if any, on top of the stack. */
    private Code withArgumentsAside(Type[] parameters, Code hooks) {
        int end = spill + Arrays.stream(parameters).mapToInt(Type::getSize).sum();
        body.method.maxLocals = Math.max(body.method.maxLocals, end);
        Code code = new Code();
        for (int i = parameters.length - 1; i >= 0; i--) {
            end -= parameters[i].getSize();
            code.store(parameters[i], end);
        }
        code.add(hooks);
        for (Type parameter : parameters) {
            code.load(parameter, end);
            end += parameter.getSize();
        }
        return code;
    }

    private Code endOf(MethodInsnNode call) {
        return new Code()
                .op(Code.isReference(Type.getReturnType(call.desc)) ? DUP : ACONST_NULL)
                .load(Code.OBJECT, token)
                .hook(CallHooks.class, "end");
    }

    /** The handler stands right after the call, so that the author's own handlers cover it as they cover the call. */
    private void endOnException(MethodInsnNode call) {
        LabelNode start = new LabelNode();
        LabelNode end = new LabelNode();
        LabelNode handler = new LabelNode();
        LabelNode returned = new LabelNode();
        body.before(call, new Code().add(start));
        body.after(
                call,
                new Code()
                        .add(end)
                        .add(new JumpInsnNode(GOTO, returned))
                        .add(handler)
                        .op(ACONST_NULL)
                        .load(Code.OBJECT, token)
                        .hook(CallHooks.class, "end")
                        .op(ATHROW)
                        .add(returned));
        body.method.tryCatchBlocks.add(0, new TryCatchBlockNode(start, end, handler, null));
    }

    private int callSite(MethodInsnNode call, boolean writes, boolean returnsView) {
        String method =
                (call.name.equals("<init>") ? "iterator" : call.name) + (call.desc.startsWith("()") ? "()" : "(...)");
        return Sites.CALLS.add(new CallSite(AccessSite.ofElements(body.placeOf(call), writes), method, returnsView));
    }

    private int elementSite(MethodInsnNode call, boolean writes) {
        return Sites.ACCESSES.add(AccessSite.ofElements(body.placeOf(call), writes));
    }
}
