package tictactoe.report;

import static java.util.stream.Collectors.joining;

import tictactoe.report.Style.Ink;
import tictactoe.rules.Board;
import tictactoe.rules.Result;
import tictactoe.rules.Verdict;

/** Who has won and by which lines and, if no game reaches the board, why not. */
public record VerdictReport(Board board) implements Report {

  @Override
  public String text(Style style, int width) {
    Verdict verdict = board.verdict();
    String phrase = style.paint(Ink.STRONG, verdict.result().phrase());
    String lines =
        verdict.lines().stream()
            .map(line -> (verdict.result() == Result.BOTH ? line.mark() + " " : "") + line)
            .collect(joining(", "));
    return (lines.isEmpty() ? phrase : phrase + ": " + lines)
        + board
            .whyUnreachable()
            .map(why -> "\n" + Screen.wrap("No game reaches this board: " + why + ".", width))
            .orElse("");
  }

  @Override
  public Json json() {
    return Json.of(board);
  }
}
