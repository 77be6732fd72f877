package tictactoe.report;

import tictactoe.game.Score;
import tictactoe.game.Settings;
import tictactoe.notation.Words;
import tictactoe.rules.Mark;

/** The score of a series or a match. */
public record ScoreReport(Score score, Settings settings) implements Report {
  @Override
  public String text(Style style, int width) {
    return "Score: " + figures();
  }

  /** As in "X 1, O 0, 2 draws." */
  public String figures() {

    String wins = "X " + score.xWins() + ", O " + score.oWins();
    if (settings.computer().isPresent()) {
      Mark seat = settings.computer().get();
      wins = "you " + score.winsOf(seat.other()) + ", the computer " + score.winsOf(seat);
    }
    return wins + ", " + Words.count(score.draws(), "draw") + ".";
  }

  @Override
  public Json json() {

    return new Json()
        .with("xWins", score.xWins())
        .with("oWins", score.oWins())
        .with("draws", score.draws());
  }
}
