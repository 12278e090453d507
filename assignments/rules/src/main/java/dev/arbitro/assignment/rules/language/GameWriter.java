package dev.arbitro.assignment.rules.language;

import dev.arbitro.api.rules.Behaviour;
import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.Entity;
import dev.arbitro.api.rules.GameRules;
import dev.arbitro.api.rules.Keyword;
import dev.arbitro.api.rules.Player;
import dev.arbitro.api.rules.Prolog;
import dev.arbitro.api.rules.Side;
import dev.arbitro.api.rules.Square;
import dev.arbitro.api.rules.Team;
import java.util.ArrayList;
import java.util.List;

/** Writes a game in its language, with one declaration on each line. */
public final class GameWriter {
    private GameWriter() {}

    public static String write(GameRules game) {
        return layOut(lines(game));
    }

    /** The tokens of each line, in lists that the caller may change. */
    public static List<List<String>> lines(GameRules game) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(line("caselle", "["));
        game.cellTypes().forEach((name, effect) -> lines.add(line(name, ":", token(effect))));
        lines.add(line("]"));
        lines.add(team("attaccanti", game.attackers(), String.valueOf(game.objectives()), "]"));
        lines.add(team("difensori", game.defenders(), "]"));
        lines.add(line("entitapassive", "["));
        game.entities().forEach((name, entity) -> lines.add(entity(name, entity)));
        lines.add(line("]"));
        lines.add(line("inizializzazione", "["));
        game.board().forEach((cell, square) -> lines.add(square(cell, square)));
        lines.add(line("mosse", ":", String.valueOf(game.maxSteps())));
        lines.add(line("]"));
        return lines;
    }

    /** Joins tokens, and indents what is between brackets. */
    public static String layOut(List<List<String>> lines) {
        StringBuilder text = new StringBuilder();
        int depth = 0;
        for (List<String> line : lines) {
            depth -= line.equals(List.of("]")) ? 1 : 0;
            text.append("  ".repeat(Math.max(depth, 0)));
            for (int i = 0; i < line.size(); i++) {
                text.append(i > 0 && isSpaced(line.get(i - 1), line.get(i)) ? " " : "")
                        .append(line.get(i));
            }
            text.append('\n');
            depth += !line.isEmpty() && line.get(line.size() - 1).equals("[") ? 1 : 0;
        }
        return text.toString();
    }

    /** Joins tokens with no more white space than keeps them apart. */
    public static String compact(List<List<String>> lines) {
        StringBuilder text = new StringBuilder();
        String before = "[";
        for (String token : lines.stream().flatMap(List::stream).toList()) {
            text.append(wouldMerge(before, token) ? " " : "").append(token);
            before = token;
        }
        return text.toString();
    }

    /** Whether two tokens need white space between them. */
    public static boolean wouldMerge(String before, String after) {
        String joint = before.substring(before.length() - 1) + after.charAt(0);
        return joint.matches("[a-zA-Z_]{2}|[0-9]{2}");
    }

    private static boolean isSpaced(String before, String after) {
        boolean playerName = Words.side(before).isPresent() && Character.isDigit(after.charAt(0));
        return !playerName && !",:()".contains(before) && !",:()".contains(after);
    }

    private static List<String> team(String word, Team team, String... end) {
        List<String> line = line(word, "[", token(team.info()), token(team.heuristic()));
        line.addAll(List.of(end));
        return line;
    }

    private static List<String> entity(String name, Entity entity) {
        List<String> line = line(name, ":");
        for (Side side : Side.values()) {
            line.addAll(List.of(side.word(), token(entity.on(side))));
        }
        return line;
    }

    private static List<String> square(Cell cell, Square square) {
        List<String> line = line(String.valueOf(cell.row()), ",", String.valueOf(cell.column()), ":", square.type());
        line.addAll(List.of(",", square.entity().orElse(Words.NOTHING), ","));
        line.addAll(square.player().map(GameWriter::player).orElse(List.of(Words.NOTHING)));
        return line;
    }

    private static List<String> player(Player player) {
        List<String> tokens = line(player.side().word(), String.valueOf(player.number()));
        if (player.control() != Player.Control.PERSON) {
            boolean clever = player.control() == Player.Control.HEURISTIC_BOT;
            tokens.addAll(List.of("(", "bot", ",", String.valueOf(clever), ")"));
        }
        return tokens;
    }

    private static String token(Behaviour behaviour) {
        return behaviour instanceof Prolog own ? "{" + own.code() + "}" : ((Keyword) behaviour).word();
    }

    private static List<String> line(String... tokens) {
        return new ArrayList<>(List.of(tokens));
    }
}
