package tictactoe.rules;

import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a game: its rows, its columns, how many marks in a row win, and who starts.
 *
 * <p>A set of cells is a {@code long}, one bit a cell, row by row. On three rows of four:
 *
 * <pre>
 *   0  1  2  3
 *   4  5  6  7
 *   8  9 10 11
 * </pre>
 */
public final class Geometry {
  public static final int MAX_CELLS = Long.SIZE;
  public static final int MAX_SIDE = 16;
  private static final int MIN_SIDE = 2;
  private static final int LONGEST_DEFAULT_LINE = 5;
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  public static final Geometry CLASSIC = of(3, 3);

  private final int rows;
  private final int columns;
  private final int inARow;
  private final Mark first;
  private final long[] lines;
  private final List<Symmetry> symmetries;

  private Geometry(int rows, int columns, int inARow, Mark first) {
    this.rows = rows;
    this.columns = columns;
    this.inARow = inARow;
    this.first = first;
    this.lines = findLines();
    this.symmetries = Symmetry.of(rows, columns);
  }

  /** A game won by a line as long as the shorter side, or by five if that is less. */
  public static Geometry of(int rows, int columns) {
    return of(rows, columns, Math.min(Math.min(rows, columns), LONGEST_DEFAULT_LINE));
  }

  public static Geometry of(int rows, int columns, int inARow) {
    String size = rows + "x" + columns;
    int longerSide = Math.max(rows, columns);
    if (Math.min(rows, columns) < MIN_SIDE || longerSide > MAX_SIDE) {
      throw new Refusal(
          "A board cannot be %s: each side goes from %s to %s."
              .formatted(size, MIN_SIDE, MAX_SIDE));
    }
    if (rows * columns > MAX_CELLS) {
      throw new Refusal(
          "A %s board has %s cells; the most is %s, as in 8x8."
              .formatted(size, rows * columns, MAX_CELLS));
    }
    if (inARow < MIN_SIDE || inARow > longerSide) {
      throw new Refusal(
          "A %s board cannot be played with %s in a row: choose from %s to %s."
              .formatted(size, inARow, MIN_SIDE, longerSide));
    }
    return new Geometry(rows, columns, inARow, Mark.X);
  }

  public Geometry withFirst(Mark starter) {
    return starter == first ? this : new Geometry(rows, columns, inARow, starter);
  }

  /** Who starts: X, unless {@link #withFirst} has said otherwise. */
  public Mark first() {
    return first;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public int inARow() {
    return inARow;
  }

  public int cellCount() {
    return rows * columns;
  }

  public long allCells() {
    return -1L >>> (Long.SIZE - cellCount());
  }

  /** Whether there is such a row and column, counting from 1. */
  public boolean contains(int row, int column) {
    return row >= 1 && row <= rows && column >= 1 && column <= columns;
  }

  /** The cell at a row and column, counting from 1. */
  public Cell cellAt(int row, int column) {
    return new Cell((row - 1) * columns + column);
  }

  /** Every run of exactly {@link #inARow} cells. A longer run holds several of these. */
  public long[] lines() {
    return lines.clone();
  }

  /** Every symmetry but the identity. */
  public List<Symmetry> symmetries() {
    return symmetries;
  }

  private long[] findLines() {
    LongStream.Builder found = LongStream.builder();
    int last = inARow - 1;
    for (int[] step : DIRECTIONS) {
      for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) {
          if (contains(row + last * step[0], column + last * step[1])) {
            long line = 0;
            for (int i = 0; i <= last; i++) {
              line |= cellAt(row + i * step[0], column + i * step[1]).bit();
            }
            found.add(line);
          }
        }
      }
    }
    return found.build().toArray();
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Geometry other
        && rows == other.rows
        && columns == other.columns
        && inARow == other.inARow
        && first == other.first;
  }

  @Override
  public int hashCode() {
    return Objects.hash(rows, columns, inARow, first);
  }

  /** The size, as in {@code 3x4}. */
  public String size() {
    return rows + "x" + columns;
  }

  @Override
  public String toString() {
    return size() + ", " + inARow + " in a row" + (first == Mark.X ? "" : ", O first");
  }
}
