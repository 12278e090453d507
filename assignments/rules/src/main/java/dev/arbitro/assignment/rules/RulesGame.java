package dev.arbitro.assignment.rules;

import dev.arbitro.api.rules.Bot;
import dev.arbitro.api.rules.GameParser;
import dev.arbitro.api.rules.PathParser;
import dev.arbitro.assignment.rules.command.Commands;
import dev.arbitro.assignment.rules.grading.RulesScenarios;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Command;
import dev.arbitro.spi.Rubric;
import dev.arbitro.spi.Scenario;
import java.util.List;
import org.pf4j.Extension;
import org.pf4j.ExtensionPoint;

/** The plugin. Declaring its scenarios and commands loads nothing of ANTLR, JAXB or tuProlog. */
@Extension
public final class RulesGame implements Assignment {
    @Override
    public String id() {
        return "rules";
    }

    @Override
    public String title() {
        return "Parse the language of a board game, and write a bot that plays it";
    }

    @Override
    public List<Class<? extends ExtensionPoint>> contracts() {
        return List.of(GameParser.class, PathParser.class, Bot.class);
    }

    @Override
    public List<Scenario> scenarios() {
        return RulesScenarios.all();
    }

    /** A scenario earns all of its points or none, so that refusing every text or accepting every text earns nothing. */
    @Override
    public Rubric rubric() {
        return Rubric.of()
                .worth("games", 15)
                .worth("layout", 10)
                .worth("prolog-blocks", 5)
                .worth("syntax-errors", 10)
                .worth("name-errors", 5)
                .worth("board-errors", 5)
                .worth("paths", 10)
                .worth("path-errors", 5)
                .worth("bot-moves", 15)
                .worth("bot-attacks", 10)
                .worth("bot-defends", 10);
    }

    @Override
    public List<Command> commands() {
        return Commands.all();
    }
}
