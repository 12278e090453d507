package dev.arbitro.engine.rewrite;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.LCONST_0;

import dev.arbitro.engine.hooks.FlowHooks;
import dev.arbitro.engine.site.LoopSite;
import dev.arbitro.engine.site.Sites;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Puts a hook at the head of each loop, with a fingerprint of the variables that the loop carries. */
final class Loops {
    private Loops() {}

    static void rewrite(MethodBody body) {
        Collection<LoopShape> loops = LoopShape.allIn(body);
        if (loops.isEmpty()) {
            return;
        }
        List<Runnable> edits = new ArrayList<>();
        try {
            Frame<BasicValue>[] types = new Analyzer<>(new BasicInterpreter()).analyze(body.owner.name, body.method);
            Frame<SourceValue>[] sources =
                    new Analyzer<>(new SourceInterpreter()).analyze(body.owner.name, body.method);
            for (LoopShape loop : loops) {
                Set<Integer> exits = loop.exitVariables(sources);
                Map<Integer, Type> carried = loop.carried(types);
                List<JumpInsnNode> sideEntries = loop.sideEntries();
                LoopSite site = new LoopSite(
                        body.placeOf(startOf(loop)),
                        new LoopExits(loop).exit(),
                        loop.computes(carried.keySet(), exits));
                edits.add(
                        loop.counts(exits)
                                ? () -> loop.backEdges.forEach(
                                        jump -> body.before(jump, new Instructions().hook(FlowHooks.class, "tick")))
                                : () -> watch(body, loop, carried, exits, sideEntries, site));
            }
        } catch (AnalyzerException e) {
            throw new VerifyError(body.owner.name + "." + body.method.name + ": " + e.getMessage());
        }
        edits.forEach(Runnable::run);
    }

    private static void watch(
            MethodBody body,
            LoopShape loop,
            Map<Integer, Type> carried,
            Set<Integer> exits,
            List<JumpInsnNode> sideEntries,
            LoopSite site) {
        int activation = body.newLocal(Instructions.OBJECT);
        LabelNode again = new LabelNode();
        loop.backEdges.forEach(jump -> jump.label = again);
        sideEntries.forEach(jump -> body.before(jump, forget(activation)));
        body.atEntry(forget(activation));

        body.after(
                startOf(loop),
                forget(activation)
                        .add(again)
                        .load(Instructions.OBJECT, activation)
                        .add(fingerprint(carried, local -> true))
                        .add(fingerprint(carried, exits::contains))
                        .push(Sites.LOOPS.add(site))
                        .hook(FlowHooks.class, "loop")
                        .store(Instructions.OBJECT, activation));
    }

    private static AbstractInsnNode startOf(LoopShape loop) {
        return loop.head.getNext() instanceof LineNumberNode line ? line : loop.head;
    }

    private static Instructions forget(int activation) {
        return new Instructions().op(ACONST_NULL).store(Instructions.OBJECT, activation);
    }

    private static Instructions fingerprint(Map<Integer, Type> variables, IntPredicate included) {
        Instructions code = new Instructions().op(LCONST_0);
        variables.forEach((local, type) -> {
            if (included.test(local)) {
                code.load(type, local).fingerprint(type).hook(FlowHooks.class, "mix");
            }
        });
        return code;
    }
}
