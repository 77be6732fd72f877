package tictactoe.report;

import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.notation.Words;

/** The series so far. */
public record ScoreReport(GameState state) implements Report {
  @Override
  public String text(Style style) {
    Score score = state.score();
    String wins =
        state
            .settings()
            .computer()
            .map(
                seat ->
                    "you " + score.winsOf(seat.other()) + ", the computer " + score.winsOf(seat))
            .orElse("X " + score.xWins() + ", O " + score.oWins());
    return "Score: " + wins + ", " + Words.count(score.draws(), "draw") + ".";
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
