package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The two commands that wait for a student. */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WatchAndDebugIT {
    private static final Path WRONG = Grader.EXAMPLES.resolve("notify-one/Soluzione.java");

    @TempDir
    Path scratch;

    private Process grader;

    @AfterEach
    void stop() {
        grader.destroy();
        grader.onExit().join();
    }

    @Test
    void savingGradesAgain() throws Exception {
        Path source = Files.copy(WRONG, scratch.resolve("Soluzione.java"));
        start("grade", "robots", ".", "--course", course(), "--watch");
        assertThat(readUpTo("Waiting for a change")).contains("deadlock");

        Files.writeString(source, Files.readString(source).replace("notify()", "notifyAll()"));

        assertThat(readUpTo("Waiting for a change")).contains("two-robots").doesNotContain("deadlock");
    }

    @Test
    void aDebuggerStopsInTheStudentsCodeAndSeesItsVariables() throws Exception {
        Grader.Run graded = Grader.DEFAULT.runForJson("grade", "robots", WRONG, "--course", course());
        String token = graded.errors("Soluzione").get(0).get("replay").asText();
        start("replay", "robots", WRONG, token, "--debug", "--port", "0");
        String printed = readUpTo("waiting for a debugger");
        assertThat(printed).contains("deadlock");

        VirtualMachine worker = attach(printed.replaceAll("(?s).*127\\.0\\.0\\.1:(\\d+).*", "$1"));
        BreakpointEvent stop = runTo(worker, "robot_mossa_effettuata");

        assertThat(stop.location().sourceName()).isEqualTo("Soluzione.java");
        assertThat(stop.thread().frame(0).visibleVariableByName("id")).isNotNull();
        worker.dispose();
        assertThat(grader.waitFor()).isEqualTo(1);
    }

    private static VirtualMachine attach(String port) throws Exception {
        AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(each -> each.transport().name().equals("dt_socket"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> address = socket.defaultArguments();
        address.get("hostname").setValue("127.0.0.1");
        address.get("port").setValue(port);
        return socket.attach(address);
    }

    private static BreakpointEvent runTo(VirtualMachine worker, String method) throws Exception {
        ClassPrepareRequest loading = worker.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter("Soluzione");
        loading.enable();
        while (true) {
            EventSet events = worker.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof BreakpointEvent stop) {
                    return stop;
                }
                if (event instanceof ClassPrepareEvent loaded) {
                    worker.eventRequestManager()
                            .createBreakpointRequest(loaded.referenceType()
                                    .methodsByName(method)
                                    .get(0)
                                    .allLineLocations()
                                    .get(0))
                            .enable();
                }
            }
            events.resume();
        }
    }

    private Path course() throws IOException {
        return Files.writeString(scratch.resolve("course.yml"), "only: [two-robots]\neffort: quick");
    }

    private void start(Object... arguments) throws IOException {
        grader = Shell.in(scratch)
                .command(Stream.concat(Stream.of(Grader.ROOT.resolve("grader/bin/grader")), Stream.of(arguments))
                        .toArray())
                .start();
    }

    private String readUpTo(String text) throws IOException {
        StringBuilder read = new StringBuilder();
        while (read.indexOf(text) < 0) {
            String line = grader.inputReader().readLine();
            assertThat(line).as("the output after: %s", read).isNotNull();
            read.append(line).append('\n');
        }
        return read.toString();
    }
}
