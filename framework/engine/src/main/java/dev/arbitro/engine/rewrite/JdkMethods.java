package dev.arbitro.engine.rewrite;

import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/** Families of the JDK's methods, by their names. The JDK names alike what acts alike, whatever the class. */
enum JdkMethods {
    READING("size|length|capacity|cardinality|mappingCount|remainingCapacity|is[A-Z].*|has[A-Z].*|contains.*"
            + "|get(?!And|Then).*|peek.*|element|elementAt|(first|last|floor|ceiling|higher|lower)(Key|Entry|Element)?"
            + "|(last)?[iI]ndexOf|stream|spliterator|toArray|toString|hashCode|equals|clone|comparator|forEach"
            + "|(?!set)\\w+Value|sum|charAt|substring|nextSetBit|nextClearBit"),
    RETURNING_A_VIEW("(list|descending)?[iI]terator|(navigable|descending)?[kK]eySet|values|entrySet"
            + "|(sub|head|tail|descending)(List|Set|Map)|reversed|keys|elements"),
    MOVING_AN_ITERATOR("next|previous|nextElement|forEachRemaining"),
    BULK("\\w+All|clear|removeIf|drainTo|forEach.*|stream|toArray|toString|containsValue|equals|hashCode|sum.*"),
    WAITING_FOR_A_QUEUE("(put|take)(First|Last)?|transfer|tryTransfer"),
    WAITING_FOR_A_FUTURE("get|join"),
    WRITING_THEIR_FIRST_ARGUMENT("sort|fill|setAll|shuffle|reverse|swap|rotate|copy|replaceAll|addAll|drainTo"),
    /** Static methods that write elsewhere than to their first argument. */
    WRITING_ELSEWHERE("arraycopy|set.*"),
    LOOKING_INSIDE_ARGUMENTS(
            "print(ln|f)?|format(ted)?|valueOf|append|toString|(deep)?[eE]quals|hash(Code)?|contentEquals"),
    WRAPPING_A_COLLECTION("(unmodifiable|checked).*|newSetFromMap|asLifoQueue"),
    MAKING_AN_IMMUTABLE_COLLECTION("of|copyOf|ofEntries"),
    REFLECTIVE_ACCESS("[gs]et(Int|Long|Boolean|Double|Float|Char|Byte|Short)?"),
    /** What a model leaves to the class that it extends. */
    INHERITED_BY_MODELS("set(Name|Priority)|getName");

    private final Pattern names;

    JdkMethods(String names) {
        this.names = Pattern.compile(names);
    }

    boolean include(MethodInsnNode call) {
        return names.matcher(call.name).matches();
    }
}
