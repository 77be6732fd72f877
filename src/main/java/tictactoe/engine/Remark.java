package tictactoe.engine;

import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Line;

/** One true thing about a move. "The opponent" is the side that does not make it. */
public sealed interface Remark {
  /** Whether it speaks against the move. */
  default boolean isDrawback() {
    return this instanceof MissesWin
        || this instanceof LetsWin
        || this instanceof BlockForks
        || this instanceof LetsFork
        || this instanceof LetsForce;
  }

  /** It completes these lines. */
  record Wins(List<Line> lines) implements Remark {}

  /** The opponent would have completed these lines in its cell. */
  record Blocks(List<Line> lines) implements Remark {}

  /** The mover could have won at once in these cells. */
  record MissesWin(List<Cell> cells) implements Remark {}

  /** Afterwards the opponent wins at once in any of these cells. */
  record LetsWin(List<Cell> cells) implements Remark {}

  /** Afterwards the mover could win in any of these two or more cells. */
  record Forks(List<Cell> cells) implements Remark {}

  /** Afterwards the mover could win in this one cell. */
  record Threatens(Cell cell) implements Remark {}

  /** The opponent's block of that threat leaves it these two or more cells to win in. */
  record BlockForks(List<Cell> cells) implements Remark {}

  /** The opponent has a fork to play, but must block that threat first. */
  record DelaysFork() implements Remark {}

  /** Afterwards the opponent makes a fork in any of these cells. */
  record LetsFork(List<Cell> cells) implements Remark {}

  /** The opponent could have made a fork in these cells, and now has none to make. */
  record StopsFork(List<Cell> cells) implements Remark {}

  /** The opponent has a proven win that begins in this cell. */
  record LetsForce(Cell cell) implements Remark {}

  /** Its cell lies in this many open lines of the mover, and of the opponent. */
  record Crosses(int ownLines, int opponentLines) implements Remark {}
}
