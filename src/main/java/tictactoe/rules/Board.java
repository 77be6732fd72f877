package tictactoe.rules;

import java.util.Optional;

/** Any arrangement of marks, whether or not a game could reach it. */
public record Board(Geometry geometry, long xs, long os) {
  public Board {
    if ((xs & os) != 0 || ((xs | os) & ~geometry.allCells()) != 0) {
      throw new IllegalArgumentException("Marks overlap or lie off the board");
    }
  }

  public static Board empty(Geometry geometry) {
    return new Board(geometry, 0, 0);
  }

  public long marksOf(Mark mark) {
    return mark == Mark.X ? xs : os;
  }

  public int count(Mark mark) {
    return Long.bitCount(marksOf(mark));
  }

  public long free() {
    return geometry.allCells() & ~(xs | os);
  }

  public int freeCount() {
    return Long.bitCount(free());
  }

  public Optional<Mark> markAt(Cell cell) {
    if (cell.isIn(xs)) {
      return Optional.of(Mark.X);
    }
    return cell.isIn(os) ? Optional.of(Mark.O) : Optional.empty();
  }

  /**
   * This board with one more mark, whoever's turn it is.
   *
   * @throws TakenCell if the cell holds a mark
   */
  public Board with(Mark mark, Cell cell) {
    if (cell.isIn(xs | os)) {
      throw new TakenCell(this, cell);
    }
    return mark == Mark.X
        ? new Board(geometry, xs | cell.bit(), os)
        : new Board(geometry, xs, os | cell.bit());
  }

  public Board without(Cell cell) {
    return new Board(geometry, xs & ~cell.bit(), os & ~cell.bit());
  }

  public Verdict verdict() {
    return Verdict.of(this);
  }

  /** Why no game reaches this board, in words, and the starter with whom one would. */
  public Optional<String> whyUnreachable() {
    return verdict().flaw().map(flaw -> flaw.explanation() + otherStarter());
  }

  private String otherStarter() {
    Mark other = geometry.first().other();
    boolean reachable = new Board(geometry.withFirst(other), xs, os).verdict().isReachable();
    return reachable ? "; it needs --first " + other.symbol() : "";
  }
}
