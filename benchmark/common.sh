# Is read by each script here. It builds the project, unless GRADER_NO_BUILD is set, and goes to its root.
set -eu
cd "$(dirname "$0")/.."
[ -n "${GRADER_NO_BUILD:-}" ] || mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package >&2
export GRADER_NO_BUILD=1

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
class_path='benchmark/target/benchmark.jar:grader/target/grader.jar:grader/target/lib/*'
