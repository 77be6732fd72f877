package tictactoe.engine;

import tictactoe.rules.Board;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;
import tictactoe.rules.Result;
import tictactoe.rules.Verdict;

/**
 * What can still happen from a position, that position included.
 *
 * @param distinct the positions, counting as one those that are turns or reflections of each other
 */
public record Census(long positions, long distinct, long xWins, long oWins, long draws) {
  /** There are about 3^n positions to visit. */
  private static final int MAX_FREE_CELLS = 16;

  /** Counts from a reachable board. One that is finished is one position and one game. */
  public static Census of(Board board, SearchMonitor monitor) {
    Verdict verdict = board.verdict();
    Result result = verdict.result();
    if (verdict.isFinishedGame()) {
      return new Census(
          1,
          1,
          result == Result.X ? 1 : 0,
          result == Result.O ? 1 : 0,
          result == Result.DRAW ? 1 : 0);
    }
    Position position = Position.of(board);
    int free = board.freeCount();
    if (free > MAX_FREE_CELLS) {
      throw new Refusal(
          "This board has %s free cells, too many to count; fill it until at most %s are left."
              .formatted(free, MAX_FREE_CELLS));
    }
    return new CensusTaker(position).count(monitor);
  }

  public long games() {
    return xWins + oWins + draws;
  }
}
