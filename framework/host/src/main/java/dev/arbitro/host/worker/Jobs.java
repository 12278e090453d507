package dev.arbitro.host.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.engine.MainClass;
import dev.arbitro.engine.MainMethod;
import dev.arbitro.engine.rewrite.ClassFiles;
import dev.arbitro.engine.rewrite.Program;
import dev.arbitro.engine.rewrite.Role;
import dev.arbitro.engine.search.Budget;
import dev.arbitro.host.plugin.Catalogue;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.stage.LiveRun;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Scenario;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Carries out a worker's requests. */
final class Jobs {

    private static final Budget EXPLORE =
            new Budget(Request.Explore.USUAL_SCHEDULES, Request.Explore.USUAL_STEPS, Budget.Aim.PROOF, 0);

    private static final Reply STALE = new Reply.Refused(
            "The token is not from this version of the program, or is incomplete. Run the search again for a new one.");
    private static final Reply NOT_FOUND_AGAIN = new Reply.Refused(
            "The token is from another version of the grader or of the assignment, and a new search did not find what it showed.");

    private record Loaded(Request.Plugin plugin, LoadedSubmission submission) {}

    private record Started(Catalogue catalogue, Assignment assignment) {}

    /** By folder and id. Its games stay compiled for the next version of a submission. */
    private final Map<List<String>, Started> started = new HashMap<>();

    private @Nullable Loaded loaded;
    private @Nullable OwnTests ownTests;

    Reply answer(Request request) throws IOException {
        try {
            if (request instanceof Request.TestScenario test) {
                return test(test);
            }
            if (request instanceof Request.ExploreTest test) {
                ownTests = ownTests != null && ownTests.have(test) ? ownTests : new OwnTests(test);
                return Reply.Done.of(ownTests.explore(test));
            }
            if (request instanceof Request.Explore explore) {
                return explore(explore);
            }
            return request instanceof Request.Replay replay ? replay(replay) : replay((Request.ReplayMain) request);
        } catch (InvalidSubmission invalid) {
            return new Reply.Refused(String.valueOf(invalid.getMessage()));
        } catch (Trial.BrokenGame broken) {
            return new Reply.Fault(String.valueOf(broken.getMessage()));
        }
    }

    private Reply test(Request.TestScenario request) throws InvalidSubmission, IOException {
        LoadedSubmission submission = load(request.plugin());
        Scenario scenario =
                ScenarioName.find(request.scenario(), submission.assignment()).orElseThrow();
        return Reply.Done.of(submission.test(scenario, request));
    }

    private Reply replay(Request.Replay request) throws InvalidSubmission, IOException {
        LoadedSubmission submission = load(request.plugin());
        Optional<Token> token = Token.parse(request.token());
        Scenario scenario = token.flatMap(whole -> ScenarioName.find(whole.scenario(), submission.assignment()))
                .orElse(null);
        if (token.isEmpty() || scenario == null) {
            return STALE;
        }
        LoadedSubmission.Planned planned = submission.forReplay(scenario);
        return replay(planned.trial(), token.get(), planned.budget());
    }

    private static Reply replay(Request.ReplayMain request) throws InvalidSubmission, IOException {
        Trial trial = mainClassTrial(request.program());
        return Token.parse(request.token())
                .map(token -> replay(trial, token, EXPLORE))
                .orElse(STALE);
    }

    /** Another version may take its steps differently, so that the token's schedule leads elsewhere. */
    private static Reply replay(Trial trial, Token token, Budget budget) {
        if (!trial.fits(token)) {
            return STALE;
        }
        return trial.follow(token)
                .or(() -> trial.searchFor(token, budget))
                .or(() -> trial.follow(token.ofLeftover()))
                .<Reply>map(Reply.Done::of)
                .orElse(NOT_FOUND_AGAIN);
    }

    private static Reply explore(Request.Explore request) throws InvalidSubmission, IOException {
        Trial trial = mainClassTrial(request.program());
        Budget budget = new Budget(request.schedules(), request.steps(), Budget.Aim.PROOF, 0)
                .withStaleReads(request.staleReads());
        return Reply.Done.of(trial.search(budget, request.seed()));
    }

    private static Trial mainClassTrial(Request.MainProgram main) throws InvalidSubmission, IOException {
        List<Path> classPath = main.classPath().stream().map(Path::of).toList();
        Map<String, byte[]> classes = classesOf(classPath);
        Program program = Program.of(classes, Role.TRUSTED, Program.Host.ofResources(resourcesOf(classPath)));
        String name = main.mainClass();
        CRC32 digest = new CRC32();
        classes.values().forEach(digest::update);
        main.arguments().forEach(argument -> digest.update((argument + "\0").getBytes(UTF_8)));
        digest.update(main.input().getBytes(UTF_8));
        MainMethod start = new MainMethod(name, main.arguments(), main.input());
        try {
            Trial.TestCase only = new Trial.TestCase(
                    MainClass.subject(program.scheduled(), start),
                    seed -> LiveRun.timed()
                            .watch(() -> start.taskIn(program.live()).run(), true));
            return new Trial(name, "main of " + name, (int) digest.getValue(), List.of(only), true);
        } catch (ClassNotFoundException e) {
            String simpleName = name.substring(name.lastIndexOf('.') + 1);
            String hint = classes.keySet().stream()
                    .map(known -> known.replace('/', '.'))
                    .filter(known ->
                            ("." + known).toLowerCase(Locale.ROOT).endsWith("." + simpleName.toLowerCase(Locale.ROOT)))
                    .findFirst()
                    .map(known -> " Did you mean " + known + "?")
                    .orElse("");
            throw new InvalidSubmission("The class path has no class " + name + "." + hint);
        } catch (NoSuchMethodException e) {
            throw new InvalidSubmission(
                    name + " has no public static void main(String[]), nor any other main that Java could start.");
        } catch (NoClassDefFoundError | UnsupportedClassVersionError e) {
            throw new InvalidSubmission(name + " cannot be loaded: " + e.getMessage());
        }
    }

    private static Map<String, byte[]> classesOf(List<Path> classPath) throws InvalidSubmission {
        try {
            return ClassFiles.read(classPath);
        } catch (IOException e) {
            throw new InvalidSubmission("The class path has a folder or a jar that cannot be read: " + e.getMessage());
        }
    }

    private static ClassLoader resourcesOf(List<Path> classPath) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : classPath) {
            urls.add(entry.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), null);
    }

    private LoadedSubmission load(Request.Plugin plugin) throws InvalidSubmission, IOException {
        if (loaded == null || !loaded.plugin().equals(plugin)) {
            Started own = started.computeIfAbsent(List.of(plugin.catalogue(), plugin.assignment()), first -> {
                Catalogue catalogue = new Catalogue(Path.of(plugin.catalogue()));
                return new Started(catalogue, catalogue.start(plugin.assignment()));
            });
            loaded = new Loaded(plugin, LoadedSubmission.of(plugin, own.catalogue(), own.assignment()));
        }
        return loaded.submission();
    }
}
