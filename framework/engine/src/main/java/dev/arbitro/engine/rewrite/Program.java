package dev.arbitro.engine.rewrite;

import dev.arbitro.engine.model.Redirects;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The compiled classes under test, and those that run with them.
 *
 * @param classes by internal name, as in {@code lab/Buffer}
 * */
public record Program(Map<String, Member> classes, Host host) {

    /**
     * What a program gets from outside.
     *
     * @param loader supplies the resources, and the classes of both sets of packages
     * @param open the packages that a submission may use, named as {@code org.pf4j} is
     * @param closed those that it may only mention, with their subpackages
     * @param standIns classes whose methods {@link Redirects redirect} calls into the closed packages
     */
    public record Host(ClassLoader loader, Set<String> open, Set<String> closed, List<Class<?>> standIns) {

        public static Host ofResources(ClassLoader loader) {
            return new Host(loader, Set.of(), Set.of(), List.of());
        }

        boolean has(String internalName) {
            String name = ClassFiles.packageOf(internalName);
            return open.contains(name) || closed.stream().anyMatch(root -> (name + ".").startsWith(root + "."));
        }
    }

    /** A class file and its role. */
    @SuppressWarnings("ArrayRecordComponent") // Members are never compared.
    public record Member(byte[] code, Role role) {}

    /** A copy of a class of the JDK or of the host is left out. */
    public static Program of(Map<String, byte[]> classes, Role role, Host host) {
        return new Program(Map.of(), host).withOwn(classes, role);
    }

    /** As {@link #with}, but leaves out the copies of the host's classes. */
    public Program withOwn(Map<String, byte[]> more, Role role) {
        Map<String, byte[]> own = new TreeMap<>(more);
        own.keySet().removeIf(host::has);
        return with(own, role);
    }

    /** Adds classes, which replace those of the same names, also in a shared package. */
    public Program with(Map<String, byte[]> more, Role role) {
        Map<String, Member> all = new TreeMap<>(classes);
        more.forEach((name, code) -> {
            if (!name.startsWith("java/") && !name.startsWith(Instructions.ENGINE)) {
                all.put(name, new Member(code, role));
            }
        });
        return new Program(all, host);
    }

    /** The class files that have this role. */
    public Map<String, byte[]> codeOf(Role role) {
        Map<String, byte[]> code = new TreeMap<>();
        classes.forEach((name, member) -> {
            if (member.role() == role) {
                code.put(name, member.code());
            }
        });
        return code;
    }

    /** A loader whose classes run under the scheduler. One serves every run. */
    public ProgramLoader scheduled() {
        return new ProgramLoader(this, true);
    }

    /** A loader whose classes run on real threads. Each has its own static state. */
    public ClassLoader live() {
        return new ProgramLoader(this, false);
    }

    /** Whether it is a course project, in which tests drive the submission. */
    boolean hasTests() {
        return classes.values().stream().anyMatch(member -> member.role() == Role.TEST);
    }

    boolean shares(String internalName) {
        return !classes.containsKey(internalName) && host.has(internalName);
    }

    /** Whether the class is scheduled and watched. */
    boolean owns(String internalName) {
        return classes.containsKey(internalName) && !has(internalName, Role.REFEREE);
    }

    boolean isUnderTest(String internalName) {
        Member member = classes.get(internalName);
        return member != null && member.role().isUnderTest();
    }

    boolean has(String internalName, Role role) {
        Member member = classes.get(internalName);
        return member != null && member.role() == role;
    }
}
