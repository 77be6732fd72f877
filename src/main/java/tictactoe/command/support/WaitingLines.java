package tictactoe.command.support;

import static java.util.stream.Collectors.joining;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.NavigableMap;
import tictactoe.game.GameState;
import tictactoe.notation.Words;
import tictactoe.report.Columns;
import tictactoe.saving.Match;
import tictactoe.saving.WaitingGame;

/** Waiting games by number, each on a line that tells it from the others. */
public final class WaitingLines {
  private static final int WIDTH = 80;
  private static final String MORE = " ...";
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

  private WaitingLines() {}

  /** As in "1 2026-01-15 19:30 3x3, 3 in a row, two players 4 moves: 1 4 2 5". */
  public static String of(NavigableMap<Integer, WaitingGame> games) {
    Columns columns = new Columns();
    games.forEach(
        (number, game) ->
            columns.add(
                number.toString(),
                TIME.format(game.played().atZone(ZoneId.systemDefault())),
                Match.of(game.state().settings()).toString(),
                countAndMoves(game.state())));
    return columns.lines().stream().map(WaitingLines::cutToFit).collect(joining("\n"));
  }

  private static String countAndMoves(GameState game) {
    String start = game.start().isEmpty() ? "" : "set-up + ";
    return start + Words.count(game.moves().size(), "move") + ": " + Words.spaced(game.moves());
  }

  /** Between two moves, so that 14 is never shown as 1. */
  private static String cutToFit(String line) {
    return line.length() <= WIDTH
        ? line
        : line.substring(0, line.lastIndexOf(' ', WIDTH - MORE.length())) + MORE;
  }
}
