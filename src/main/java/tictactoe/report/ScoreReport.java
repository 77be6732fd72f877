package tictactoe.report;

import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.notation.Words;

/** The series so far. */
public record ScoreReport(GameState state) implements Report {
  @Override
  public String text(Style style, int width) {
    return "Score: " + figures();
  }

  /** As in "X 1, O 0, 2 draws." */
  public String figures() {
    Score score = state.score();
    String wins =
        state
            .settings()
            .computer()
            .map(
                seat ->
                    "you " + score.winsOf(seat.other()) + ", the computer " + score.winsOf(seat))
            .orElse("X " + score.xWins() + ", O " + score.oWins());
    return wins + ", " + Words.count(score.draws(), "draw") + ".";
  }

  @Override
  public Json json() {
    Score score = state.score();
    return new Json()
        .with("xWins", score.xWins())
        .with("oWins", score.oWins())
        .with("draws", score.draws());
  }
}
