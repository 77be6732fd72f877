package tictactoe.engine;

import tictactoe.rules.Board;
import tictactoe.rules.Position;
import tictactoe.rules.Result;
import tictactoe.rules.Verdict;

/**
 * What can still happen from a position, that position included.
 *
 * @param distinct the positions, counting as one those that are turns or reflections of each other
 */
public record Census(long positions, long distinct, long xWins, long oWins, long draws) {

  /** Counts from a reachable board. One that is finished is one position and one game. */
  public static Census of(Board board, SearchMonitor monitor) {
    Verdict verdict = board.verdict();
    Result result = verdict.result();
    if (verdict.isFinishedGame()) {
      int x = result == Result.X ? 1 : 0;
      int o = result == Result.O ? 1 : 0;
      return new Census(1, 1, x, o, 1 - x - o);
    }
    return new CensusTaker(Position.of(board)).count(monitor);
  }

  public long games() {
    return xWins + oWins + draws;
  }
}
