package dev.arbitro.grader.manual;

import java.util.List;

/**
 * What is run in place of a command that would start another build of the project, or take too long.
 *
 * @param command a pattern for the whole command
 * @param instead may refer to its groups
 */
record StandIn(String command, String instead) {
    static final List<StandIn> ALL = List.of(
            // The build that runs this test does these.
            new StandIn("mvn verify|\\.ci/run", "grep 'mvn .* verify' CHECKOUT/.ci/run && test -x CHECKOUT/.ci/run"),
            new StandIn("mvn package", "test -f CHECKOUT/grader/target/arbitro-*.zip"),
            // The walk of that page has installed this build's jars.
            new StandIn("mvn install .+", "test -f CHECKOUT/framework/testkit/target/arbitro-testkit-*.jar"),
            new StandIn("mvn spotless:apply", "grep spotless-maven-plugin CHECKOUT/pom.xml"),
            // The script knows its parts, and the classes that it runs are there.
            new StandIn(
                    "\\.ci/sweeps(.*)",
                    "CHECKOUT/.ci/sweeps$1 absent 2>&1 | grep 'no part absent' && for class in \\$(grep -o 'dev[.]arbitro[[:alpha:].]*' CHECKOUT/.ci/sweeps); do test -f CHECKOUT/framework/engine/target/test-classes/\\${class//.//}.class || exit; done"),
            new StandIn("(grader warm-up) robots (.+)", "$1 --help && ls $2"),
            // SampleClassIT runs it.
            new StandIn("grader/bin/grader grade robots samples/robots", "test -d CHECKOUT/samples/robots"),
            // The script is there, and the benchmarks know each option.
            new StandIn(
                    "(benchmark/\\S+)(.*)",
                    "test -x CHECKOUT/$1 && for word in $2; do [[ \\$word != --* ]] || grep -rqIe \\${word%%=*} CHECKOUT/benchmark || exit; done"),
            // All that the command names is known if it fails on one more example. Other ITs check the examples.
            new StandIn(
                    "\\S*grader check (?!.*(--assignments|samples/courses)).+",
                    "$0 --only absent 2>&1 | grep 'has no example absent'"),
            // The same, smaller.
            new StandIn("(grader slurm .*--shards) \\d+(.*)", "$1 2$2"),
            new StandIn("grader rules tournament .+", "$0 --matches 1"),
            new StandIn("grader demo flags .+", "$0 --config tiny-board.conf"));

    static String forCommand(String command) {
        return ALL.stream()
                .filter(standIn -> standIn.fits(command))
                .findFirst()
                .map(standIn -> command.replaceFirst("^(?:" + standIn.command + ")$", standIn.instead))
                .orElse(command);
    }

    boolean fits(String written) {
        return written.matches(command);
    }
}
