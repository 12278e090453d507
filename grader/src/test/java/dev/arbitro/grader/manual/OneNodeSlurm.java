package dev.arbitro.grader.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A Slurm cluster of this machine alone, which keeps all in one folder and listens only on the loopback address. */
final class OneNodeSlurm implements AutoCloseable {
    private static final String CONFIGURATION = """
            ClusterName=test
            SlurmctldHost=%1$s(127.0.0.1)
            SlurmctldPort=%3$d
            SlurmdPort=%4$d
            CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
            SlurmUser=root
            AuthInfo=socket=%2$s/munge.socket
            StateSaveLocation=%2$s/state
            SlurmdSpoolDir=%2$s/spool
            SlurmctldPidFile=%2$s/slurmctld.pid
            SlurmdPidFile=%2$s/slurmd.pid
            ProctrackType=proctrack/linuxproc
            TaskPlugin=task/none
            SelectType=select/cons_tres
            SelectTypeParameters=CR_CPU
            SlurmdParameters=config_overrides
            SchedulerParameters=batch_sched_delay=0,sched_interval=1
            ReturnToService=2
            NodeName=%1$s NodeAddr=127.0.0.1 CPUs=2
            PartitionName=all Nodes=ALL Default=YES
            """;

    private final Path folder;
    private final Deque<Process> daemons = new ArrayDeque<>();

    OneNodeSlurm(Path folder) {
        this.folder = folder;
    }

    /** Why there can be none here. */
    static Optional<String> obstacle() {
        if (!Stream.of("mungekey", "munged", "slurmctld", "slurmd")
                .allMatch(name -> Files.isExecutable(Path.of("/usr/sbin", name)))) {
            return Optional.of("Slurm is not installed: .ci/run names its packages");
        }
        if (!System.getProperty("user.name").equals("root")) {
            return Optional.of("Slurm's daemons need root");
        }
        // The daemons listen on the address of the machine's name, whatever they are told.
        try {
            return Arrays.stream(InetAddress.getAllByName(
                                    InetAddress.getLocalHost().getHostName()))
                            .allMatch(InetAddress::isLoopbackAddress)
                    ? Optional.empty()
                    : Optional.of(
                            "Slurm would listen on a network, because this machine's name is not a loopback address");
        } catch (UnknownHostException e) {
            return Optional.of("Slurm needs this machine's name to have an address");
        }
    }

    /** Returns the environment for its clients. */
    Map<String, String> start() throws IOException, InterruptedException {
        String host = InetAddress.getLocalHost().getHostName().replaceFirst("\\..*", "");
        try (ServerSocket controller = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                ServerSocket node = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Files.writeString(
                    folder.resolve("slurm.conf"),
                    CONFIGURATION.formatted(host, folder, controller.getLocalPort(), node.getLocalPort()));
        }
        assertThat(launch("/usr/sbin/mungekey", "-c", "-k", folder + "/key").waitFor())
                .isZero();
        daemons.push(launch(
                "/usr/sbin/munged",
                "--foreground",
                "--force",
                "--key-file=" + folder + "/key",
                "--socket=" + folder + "/munge.socket",
                "--pid-file=" + folder + "/munged.pid",
                "--seed-file=" + folder + "/seed"));
        await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(folder.resolve("munge.socket")));
        daemons.push(launch("/usr/sbin/slurmctld", "-D"));
        daemons.push(launch("/usr/sbin/slurmd", "-D"));
        await().atMost(Duration.ofMinutes(2)).untilAsserted(() -> {
            launch("sinfo", "--noheader", "--format=node is %T").waitFor();
            assertThat(folder.resolve("log")).content().contains("node is idle");
        });
        return environment();
    }

    @Override
    public void close() throws InterruptedException {
        for (Process daemon : daemons) {
            daemon.destroy();
            if (!daemon.waitFor(30, TimeUnit.SECONDS)) {
                daemon.destroyForcibly();
            }
        }
    }

    private Map<String, String> environment() {
        return Map.of("SLURM_CONF", folder.resolve("slurm.conf").toString());
    }

    private Process launch(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()));
        builder.environment().putAll(environment());
        return builder.start();
    }
}
