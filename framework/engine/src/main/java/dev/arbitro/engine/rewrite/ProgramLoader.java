package dev.arbitro.engine.rewrite;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.hooks.FileHooks;
import dev.arbitro.engine.problem.Frames;
import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Defines a program's classes, rewritten. It shows them the JDK, the shared packages and the hooks, and no more. */
public final class ProgramLoader extends ClassLoader implements FileHooks.Roles {
    private final Program program;
    private final ClassRewriter rewriter;
    private final Statics statics;
    /** Defines the supplied classes, if this loader does not. */
    private final @Nullable ProgramLoader lender;

    ProgramLoader(Program program, boolean scheduled) {
        this(Frames.LOADER, getPlatformClassLoader(), new Hierarchy(program, scheduled), null);
    }

    private ProgramLoader(String name, ClassLoader parent, Hierarchy hierarchy, @Nullable ProgramLoader lender) {
        super(name, parent);
        this.program = hierarchy.program();
        this.lender = lender;
        this.statics = new Statics(hierarchy, this, type -> borrows(type) ? requireNonNull(lender).statics : null);
        this.rewriter = new ClassRewriter(hierarchy, statics);
        setDefaultAssertionStatus(true);
    }

    /** A loader for further classes, which see this one's supplied classes and no others. A referee sees its host too. */
    public ClassLoader beside(Map<String, byte[]> classes, Role role) {
        Program other = new Program(Map.of(), program.host())
                .with(classes, role)
                .with(program.codeOf(Role.SUPPLIED), Role.SUPPLIED);
        return role == Role.REFEREE
                ? new ProgramLoader("referee", program.host().loader(), new Hierarchy(other, true), this)
                : new ProgramLoader(Frames.LOADER, getPlatformClassLoader(), new Hierarchy(other, true), this);
    }

    @Override
    public boolean isSupplied(Class<?> type) {
        return program.has(Type.getInternalName(type), Role.SUPPLIED);
    }

    @Override
    public boolean isSubmission(Class<?> type) {
        return program.has(Type.getInternalName(type), Role.SUBMISSION);
    }

    @Override
    public boolean isTest(Class<?> type) {
        return program.has(Type.getInternalName(type), Role.TEST);
    }

    @Override
    protected @Nullable URL findResource(String name) {
        return program.host().loader().getResource(name);
    }

    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
        return program.host().loader().getResources(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String internalName = name.replace('.', '/');
        if (internalName.startsWith(Instructions.ENGINE)) {
            return Class.forName(name, false, ProgramLoader.class.getClassLoader());
        }
        if (borrows(Statics.ownerOf(internalName))) {
            return Class.forName(name, false, lender);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            byte[] code = rewriter.rewrite(internalName);
            if (code != null) {
                return defineClass(name, code, 0, code.length);
            }
        }
        return program.shares(internalName)
                ? Class.forName(name, false, program.host().loader())
                : super.loadClass(name, resolve);
    }

    private boolean borrows(String internalName) {
        return lender != null && lender.program.has(internalName, Role.SUPPLIED);
    }
}
