package dev.arbitro.grader;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Dependencies point one way. */
class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.arbitro");

    @Test
    void eachModuleUsesOnlyThoseBelowIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("api")
                .definedBy("dev.arbitro.api..")
                .layer("spi")
                .definedBy("dev.arbitro.spi..")
                .layer("engine")
                .definedBy("dev.arbitro.engine..")
                .layer("host")
                .definedBy("dev.arbitro.host..")
                .layer("testkit")
                .definedBy("dev.arbitro.testkit..")
                .layer("grader")
                .definedBy("dev.arbitro.grader..")
                .layer("assignments")
                .definedBy("dev.arbitro.assignment..")
                .layer("solutions")
                .definedBy("dev.arbitro.solution..")
                .whereLayer("api")
                .mayOnlyBeAccessedByLayers("assignments", "solutions")
                .whereLayer("spi")
                .mayOnlyBeAccessedByLayers("assignments", "host", "testkit", "grader")
                .whereLayer("engine")
                .mayOnlyBeAccessedByLayers("host")
                .whereLayer("host")
                .mayOnlyBeAccessedByLayers("testkit", "grader")
                .whereLayer("testkit")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("grader")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("assignments")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("solutions")
                .mayNotBeAccessedByAnyLayer()
                .check(ALL);
    }

    @Test
    void thePublicApiNeedsOnlyTheJdkAndPf4j() {
        classes()
                .that()
                .resideInAnyPackage("dev.arbitro.api..", "dev.arbitro.spi..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.arbitro.api..", "dev.arbitro.spi..", "java..", "org.pf4j")
                .check(ALL);
    }

    /** Packages count as one from this depth down: {@code dev.arbitro.engine.model} with all of its own at depth 4. */
    @ParameterizedTest
    @MethodSource("depths")
    void packagesFormNoCycleAtAnyDepth(int depth) {
        slices().assignedFrom(new PackagesAt(depth)).should().beFreeOfCycles().check(ALL);
    }

    static IntStream depths() {
        return IntStream.rangeClosed(
                3, ALL.stream().mapToInt(type -> pathOf(type).size()).max().orElseThrow());
    }

    private static List<String> pathOf(JavaClass type) {
        return List.of(type.getPackageName().split("\\."));
    }

    private record PackagesAt(int depth) implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            List<String> path = pathOf(type);
            return SliceIdentifier.of(String.join(".", path.subList(0, Math.min(depth, path.size()))));
        }

        @Override
        public String getDescription() {
            return "packages to depth " + depth;
        }
    }
}
