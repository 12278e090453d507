package dev.arbitro.assignment.rules.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.arbitro.api.rules.GameRules;
import dev.arbitro.api.rules.TextException;
import dev.arbitro.assignment.rules.generate.Detail;
import dev.arbitro.assignment.rules.generate.GameGenerator;
import dev.arbitro.assignment.rules.generate.GameText;
import dev.arbitro.assignment.rules.generate.TextFault;
import dev.arbitro.assignment.rules.language.GameCompiler;
import dev.arbitro.solution.rules.Descent;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The generator, the generated parser and the reference solution's own are three accounts of one language. */
class GeneratorTest {
    @Property(tries = 150, seed = "1")
    void bothParsersReadAnySelectionOfDetails(@ForAll long seed) throws TextException {
        Random random = new Random(seed);
        List<Detail.Choice> choices = Detail.choose(Detail.ALL, random);
        choices.removeIf(choice -> random.nextInt(4) == 0);
        GameRules game = GameGenerator.of(choices);
        String text = new GameText(game, choices).write();

        assertThat(GameCompiler.compile(text)).isEqualTo(game);
        assertThat(new Descent().parse(text)).isEqualTo(game);
    }

    @Property(tries = 600, seed = "1")
    void bothParsersFindEachFaultOnOneLine(@ForAll long seed, @ForAll TextFault fault) {
        Random random = new Random(seed);
        List<Detail.Choice> choices = Detail.choose(Detail.ALL, random);
        String text = fault.spoil(new GameText(GameGenerator.of(choices), choices), random);

        TextException error = catchThrowableOfType(TextException.class, () -> new Descent().parse(text));

        assertThat(text)
                .as("its last token is on its last line")
                .doesNotEndWith("}")
                .doesNotEndWith("\n");
        assertThat(error).as(text).isNotNull();
        assertThat(ParserCall.faultOf(() -> GameCompiler.compile(text)).line())
                .as(text)
                .isEqualTo(error.line());
    }
}
