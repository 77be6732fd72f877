package tictactoe.engine;

import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.MoveOrder;
import tictactoe.search.OpenLines;

/** What a player sees without searching: wins, blocks and forks. Sets of cells are masks. */
public final class Tactics {
  private final Position position;
  private final OpenLines own;
  private final OpenLines other;

  public Tactics(Position position) {
    this.position = position;
    own = linesOf(position.board(), position.turn());
    other = linesOf(position.board(), position.turn().other());
  }

  static OpenLines linesOf(Board board, Mark mark) {
    OpenLines lines = new OpenLines(board.geometry());
    lines.survey(board.marksOf(mark), board.marksOf(mark.other()), board.geometry().inARow());
    return lines;
  }

  public long wins() {
    return own.wins();
  }

  public long blocks() {
    return other.wins();
  }

  /**
   * Whether two threats stand against no win. Then every move loses, and none is a missed block.
   */
  public boolean isHopeless() {
    return wins() == 0 && Long.bitCount(blocks()) > 1;
  }

  /** The moves that the win-and-block rule leaves. */
  public long allowed() {
    if (wins() != 0) {
      return wins();
    }
    return blocks() != 0 ? blocks() : position.board().free();
  }

  long forks() {
    return own.forks();
  }

  long opponentForks() {
    return other.forks();
  }

  /** The defence that a player would try first: on the most dangerous lines. */
  Cell naturalDefence() {
    return busiest(blocks() == 0 && opponentForks() != 0 ? opponentForks() : allowed());
  }

  /** The one of these cells that lies on the most lines that matter. */
  Cell busiest(long cells) {
    MoveOrder order = new MoveOrder(position.geometry());
    order.rankForDefence(own, other);
    return Cell.firstIn(order.best(cells));
  }

  /** Whether the opponent could answer this move with a fork, without ignoring a threat. */
  boolean allowsFork(Cell cell) {
    return position
        .after(cell)
        .map(Tactics::new)
        .filter(reply -> (reply.forks() & reply.allowed()) != 0)
        .isPresent();
  }
}
