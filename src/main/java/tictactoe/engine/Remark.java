package tictactoe.engine;

import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Line;
import tictactoe.rules.Move;

/** One true thing about a move. "The opponent" is the side that does not make it. */
public sealed interface Remark {
  /** Whether it speaks against the move. */
  default boolean isDrawback() {
    return this instanceof MissesWin
        || this instanceof LetsWin
        || this instanceof BlockForks
        || this instanceof LetsFork
        || this instanceof LetsForce
        || this instanceof LosesByForce
        || this instanceof LetsDraw
        || this instanceof BlockDraws;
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

  /** Once the opponent has blocked, the mover makes a fork that wins in any of these cells. */
  record ForksAfterBlock(List<Cell> cells) implements Remark {}

  /**
   * The mover has a proven win, and best play goes on with these moves, if any are known.
   *
   * @param endsInFork whether they go as far as the fork that decides the game
   */
  record WinsByForce(List<Move> moves, boolean endsInFork) implements Remark {}

  /** As {@link WinsByForce}, but the win is the opponent's. */
  record LosesByForce(List<Move> moves, boolean endsInFork) implements Remark {}

  /** It draws, and every other move loses. */
  record OnlyMove() implements Remark {}

  /** It draws, and so many of the opponent's replies lose. */
  record Traps(int losing, int replies) implements Remark {}

  /** It draws; which replies lose is not proven. */
  record Draws() implements Remark {}

  /** It draws, where these moves, and no others, would lose. */
  record Avoids(List<Cell> losing) implements Remark {}

  /** It draws, and so does every other move. */
  record EveryMoveDraws() implements Remark {}

  /** It gives away a win: the opponent draws by blocking. */
  record BlockDraws() implements Remark {}

  /** It gives away a win: the opponent draws in any of these cells, and in no other. */
  record LetsDraw(List<Cell> cells) implements Remark {}

  /** It loses, and so does every other move. */
  record EveryMoveLoses() implements Remark {}

  /** No other move loses later. */
  record HoldsOut() implements Remark {}

  /** The opponent already has these two or more cells to win in. */
  record FacesFork(List<Cell> cells) implements Remark {}

  /** The opponent already has this one cell to win in. */
  record FacesThreat(Cell cell) implements Remark {}

  /** The opponent already has a fork to make, in any of these cells. */
  record FacesForkAt(List<Cell> cells) implements Remark {}

  /** After it, the opponent's proven win begins in this cell. */
  record FacesAttack(Cell cell) implements Remark {}

  /** Its cell lies in this many open lines of the mover, and of the opponent. */
  record Crosses(int ownLines, int opponentLines) implements Remark {}
}
