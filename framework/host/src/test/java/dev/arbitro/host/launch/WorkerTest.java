package dev.arbitro.host.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkerTest {
    /** As for a submission that does not compile. The folder is on the command line of each sandbox. */
    @Test
    void aSandboxThatIsClosedWhileItStartsLeavesNoProcess(@TempDir Path folder) throws Exception {
        Sandbox sandbox = Sandbox.tryOn(Jdk.own());
        assumeTrue(sandbox.obstacle() == null, sandbox.obstacle());

        for (int attempt = 0; attempt < 25; attempt++) {
            try (Worker worker = new Worker(Jdk.own(), JvmOptions.Life.SHORT, sandbox, List.of(folder))) {
                worker.start();
            }
        }

        assertThat(ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
                .noneMatch(command -> command.contains(folder.toString()));
    }
}
