package tictactoe.game;

import tictactoe.rules.Mark;
import tictactoe.rules.Result;

/** The finished games of a series. */
public record Score(long xWins, long oWins, long draws) {
  public static final Score NONE = new Score(0, 0, 0);

  public long winsOf(Mark mark) {
    return mark == Mark.X ? xWins : oWins;
  }

  Score plus(Result result) {
    return switch (result) {
      case X -> new Score(xWins + 1, oWins, draws);
      case O -> new Score(xWins, oWins + 1, draws);
      case DRAW -> new Score(xWins, oWins, draws + 1);
      case BOTH, NONE -> this;
    };
  }
}
