package dev.arbitro.engine.rewrite;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.arbitro.engine.hooks.FlowHooks;
import dev.arbitro.engine.site.LoopSite;
import dev.arbitro.engine.site.Sites;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A method that ends by calling itself is a loop, and may spin or poll like one. */
final class TailCalls {
    private TailCalls() {}

    static void rewrite(MethodBody body) {
        List<AbstractInsnNode> calls = body.original.stream()
                .filter(instruction -> isTailCall(instruction, body))
                .toList();
        if (calls.isEmpty()) {
            return;
        }
        int activation = body.newLocal(Instructions.OBJECT);
        int site = Sites.LOOPS.add(new LoopSite(body.placeOf(calls.get(0)), LoopSite.Exit.RETURN, false));
        Instructions arguments = new Instructions().op(LCONST_0);
        int local = 0;
        for (Type type : Type.getArgumentTypes(
                body.isStatic()
                        ? body.method.desc
                        : body.method.desc.replace("(", "(" + Instructions.OBJECT.getDescriptor()))) {
            arguments.load(type, local).fingerprint(type).hook(FlowHooks.class, "mix");
            local += type.getSize();
        }
        body.atEntry(
                arguments.push(site).hook(FlowHooks.class, "recursiveEntry").store(Instructions.OBJECT, activation));
        calls.forEach(call -> body.before(
                call, new Instructions().load(Instructions.OBJECT, activation).hook(FlowHooks.class, "tailCall")));
    }

    private static boolean isTailCall(AbstractInsnNode instruction, MethodBody body) {
        if (!(instruction instanceof MethodInsnNode call
                && call.owner.equals(body.owner.name)
                && call.name.equals(body.method.name)
                && call.desc.equals(body.method.desc)
                && !call.name.equals("<init>"))) {
            return false;
        }
        AbstractInsnNode next = instruction.getNext();
        Set<AbstractInsnNode> followed = new HashSet<>();
        while (next != null && (next.getOpcode() < 0 || next.getOpcode() == GOTO) && followed.add(next)) {
            next = next instanceof JumpInsnNode jump ? jump.label : next.getNext();
        }
        return next != null && next.getOpcode() >= IRETURN && next.getOpcode() <= RETURN;
    }
}
