package tictactoe.game;

import tictactoe.rules.Mark;
import tictactoe.rules.Result;

/** The finished games of a series. */
public record Score(long xWins, long oWins, long draws) {
  public static final Score NONE = new Score(0, 0, 0);

  public long winsOf(Mark mark) {
    return mark == Mark.X ? xWins : oWins;
  }

  static Score of(Result result) {
    return new Score(
        result == Result.X ? 1 : 0, result == Result.O ? 1 : 0, result == Result.DRAW ? 1 : 0);
  }

  public Score plus(Score other) {
    return new Score(xWins + other.xWins, oWins + other.oWins, draws + other.draws);
  }
}
