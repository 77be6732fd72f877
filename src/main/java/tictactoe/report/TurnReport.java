package tictactoe.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import tictactoe.game.Turn;

/** What was just played, and the board that it led to. */
public record TurnReport(Turn turn) implements Report {
  /** One report for each mark. */
  public List<TurnReport> markByMark() {
    return turn.plays().stream()
        .map(play -> new TurnReport(new Turn(List.of(play), play.state())))
        .toList();
  }

  @Override
  public String text(Style style, int width) {
    String plays = turn.plays().stream().map(play -> describe(play, style)).collect(joining(" "));
    return (plays.isEmpty() ? "" : plays + "\n") + BoardReport.of(turn.state()).text(style, width);
  }

  @Override
  public Json json() {
    return Json.of(turn.state().board())
        .with("played", turn.plays().stream().map(play -> play.move().cell()).toList());
  }

  private static String describe(Turn.Play play, Style style) {
    String who = play.move().mark() + (play.byComputer() ? " (computer)" : "");
    return who
        + " plays "
        + new CellNames(play.state().board().geometry(), style).of(play.move().cell())
        + ".";
  }
}
