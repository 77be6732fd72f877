package tictactoe.rules;

import static java.util.stream.Collectors.joining;

import java.util.Optional;

/** Any arrangement of marks, whether or not a game could reach it. */
public record Board(Geometry geometry, long xs, long os) {
  private static final int MOST_CELLS_NAMED = 12;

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

  public boolean isEmpty() {
    return (xs | os) == 0;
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
   * @throws Refusal if the cell holds a mark
   */
  public Board with(Mark mark, Cell cell) {
    if (cell.isIn(xs | os)) {
      throw new Refusal(
          "Cell %s is taken by %s; %s.".formatted(cell, markAt(cell).orElseThrow(), freeCells()));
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
    String starter = "; it needs --first " + geometry.first().other().symbol();
    return verdict().flaw().map(flaw -> flaw + (needsOtherStarter() ? starter : ""));
  }

  /** Whether a game reaches this board only if the other side starts. */
  public boolean needsOtherStarter() {
    Mark other = geometry.first().other();
    int lead = count(other) - count(other.other());
    return (lead == 0 || lead == 1)
        && !verdict().isReachable()
        && new Board(geometry.withFirst(other), xs, os).verdict().isReachable();
  }

  /** The usual sum gives many small boards the same hash, which makes a map of them slow. */
  @Override
  public int hashCode() {
    return Long.hashCode((xs * 0x9E3779B97F4A7C15L + os) * 0x9E3779B97F4A7C15L);
  }

  private String freeCells() {
    if (freeCount() == 0) {
      return "the board is full";
    }
    String cells = Cell.allIn(free()).stream().map(Cell::toString).collect(joining(" "));
    return "choose a free cell" + (freeCount() > MOST_CELLS_NAMED ? "" : ": " + cells);
  }
}
