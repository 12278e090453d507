package dev.arbitro.engine.rewrite;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DMUL;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceValue;

/** One loop of a method, and which of its variables matter when two passes are compared. */
final class LoopShape {
    final LabelNode head;
    final List<JumpInsnNode> backEdges = new ArrayList<>();

    private final List<AbstractInsnNode> code;
    private final InsnList positions;
    private final int first;
    private int last;

    private LoopShape(MethodBody body, LabelNode head) {
        this.head = head;
        this.code = body.original;
        this.positions = body.method.instructions;
        this.first = positions.indexOf(head);
    }

    /** Call it, and the methods of its results, only while the code is unchanged. */
    static Collection<LoopShape> allIn(MethodBody body) {
        Map<LabelNode, LoopShape> loops = new LinkedHashMap<>();
        InsnList positions = body.method.instructions;
        for (AbstractInsnNode instruction : body.original) {
            if (instruction instanceof JumpInsnNode jump && positions.indexOf(jump.label) < positions.indexOf(jump)) {
                LoopShape loop = loops.computeIfAbsent(jump.label, head -> new LoopShape(body, head));
                loop.backEdges.add(jump);
                loop.last = positions.indexOf(jump);
            }
        }
        return loops.values();
    }

    /** Whether the {@code next()} call is the one with which a for-each loop goes on. */
    static boolean advancesForEach(MethodInsnNode call) {
        AbstractInsnNode instruction = call;
        for (int opcode : new int[] {ALOAD, IFEQ, INVOKEINTERFACE, ALOAD, ASTORE}) {
            instruction = previous(instruction);
            if (instruction == null || instruction.getOpcode() != opcode) {
                return false;
            }
        }
        return call.name.equals("next")
                && previous(instruction) instanceof MethodInsnNode start
                && start.name.equals("iterator");
    }

    /** Whether every pass takes the next element or the next number, so that no two can be alike. */
    boolean counts(Set<Integer> exitVariables) {
        AbstractInsnNode instruction = head;
        for (int skipped = 0; skipped < 5 && instruction != null; skipped++) {
            instruction = next(instruction);
        }
        if (instruction instanceof MethodInsnNode call && advancesForEach(call)) {
            return true;
        }
        return backEdges.size() == 1
                && previous(backEdges.get(0)) instanceof IincInsnNode increment
                && exitVariables.contains(increment.var)
                && body().filter(node -> storedBy(node) == increment.var).count() == 1;
    }

    /** Whether it multiplies, collects results, or carries on a call's result that does not decide when it ends. */
    boolean computes(Set<Integer> carried, Set<Integer> exitVariables) {
        return body().anyMatch(node -> node instanceof MethodInsnNode call
                ? call.name.matches("add|put|offer")
                : (node.getOpcode() >= IMUL && node.getOpcode() <= DMUL)
                        || (carried.contains(storedBy(node))
                                && !exitVariables.contains(storedBy(node))
                                && previous(node) instanceof MethodInsnNode source
                                && !source.desc.startsWith("()")));
    }

    /** The jumps that enter the loop other than at its head. */
    List<JumpInsnNode> sideEntries() {
        return code.subList(0, first).stream()
                .filter(node -> node instanceof JumpInsnNode jump && jump.label != head && contains(jump.label))
                .map(JumpInsnNode.class::cast)
                .toList();
    }

    /** The variables that the loop assigns and that have a value at its head, with their types. */
    Map<Integer, Type> carried(Frame<BasicValue>[] types) {
        Map<Integer, Type> carried = new TreeMap<>();
        Frame<BasicValue> atHead = types[first];
        body().mapToInt(LoopShape::storedBy)
                .filter(local -> local >= 0 && atHead != null)
                .forEach(local -> {
                    Type type = atHead.getLocal(local).getType();
                    if (type != null) {
                        carried.put(local, type);
                    }
                });
        return carried;
    }

    /**
     * The variables on which it depends whether the loop ends. If one of them is assigned in the loop, every branch
     * may decide its value, so every branch counts.
     */
    Set<Integer> exitVariables(Frame<SourceValue>[] sources) {
        Set<Integer> variables = feeding(body().filter(this::leaves), sources);
        boolean assigned = body().anyMatch(node -> variables.contains(storedBy(node)));
        boolean leavesOtherwise = body().anyMatch(node -> node.getOpcode() == ATHROW
                || (node.getOpcode() >= IRETURN && node.getOpcode() <= RETURN)
                || (node.getOpcode() == GOTO && leaves(node)));
        return assigned || leavesOtherwise ? feeding(body().filter(LoopShape::branches), sources) : variables;
    }

    private Set<Integer> feeding(Stream<AbstractInsnNode> decisions, Frame<SourceValue>[] sources) {
        Set<Integer> variables = new HashSet<>();
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> open = decisions.collect(Collectors.toCollection(ArrayDeque::new));
        while (!open.isEmpty()) {
            AbstractInsnNode instruction = open.pop();
            Frame<SourceValue> frame = sources[positions.indexOf(instruction)];
            if (frame == null || !contains(instruction) || !seen.add(instruction)) {
                continue;
            }
            if (instruction instanceof VarInsnNode load && load.getOpcode() <= ALOAD) {
                variables.add(load.var);
                open.addAll(frame.getLocal(load.var).insns);
            }
            // All of the stack, which is a little more than the operands.
            for (int slot = 0; slot < frame.getStackSize(); slot++) {
                open.addAll(frame.getStack(slot).insns);
            }
        }
        return variables;
    }

    Stream<AbstractInsnNode> body() {
        return code.subList(first, last + 1).stream();
    }

    boolean contains(AbstractInsnNode instruction) {
        int index = positions.indexOf(instruction);
        return index >= first && index <= last;
    }

    private boolean leaves(AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode jump
                ? !contains(jump.label) || (jump.getOpcode() != GOTO && jump == code.get(last))
                : branches(instruction);
    }

    private static boolean branches(AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode
                || instruction instanceof TableSwitchInsnNode
                || instruction instanceof LookupSwitchInsnNode;
    }

    private static int storedBy(AbstractInsnNode instruction) {
        if (instruction instanceof IincInsnNode increment) {
            return increment.var;
        }
        return instruction instanceof VarInsnNode store && store.getOpcode() >= ISTORE ? store.var : -1;
    }

    /** The real instruction before this one. */
    static @Nullable AbstractInsnNode previous(AbstractInsnNode instruction) {
        AbstractInsnNode found = instruction.getPrevious();
        return found == null || found.getOpcode() >= 0 ? found : previous(found);
    }

    private static @Nullable AbstractInsnNode next(AbstractInsnNode instruction) {
        AbstractInsnNode found = instruction.getNext();
        return found == null || found.getOpcode() >= 0 ? found : next(found);
    }
}
