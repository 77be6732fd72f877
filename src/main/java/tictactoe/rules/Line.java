package tictactoe.rules;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** An unbroken run of one player's marks that is long enough to win. */
public record Line(Mark mark, long mask) {
  private static final Comparator<Line> READING_ORDER =
      Comparator.comparingInt(Line::start).thenComparingInt(Line::step);

  /** A player's runs in reading order. Four marks where three would win are one run, not two. */
  public static List<Line> of(Board board, Mark mark) {
    if (board.count(mark) < board.geometry().inARow()) {
      return List.of();
    }
    List<Line> runs = new ArrayList<>();
    for (long cells : board.geometry().lines()) {
      if ((cells & ~board.marksOf(mark)) == 0) {
        Line line = new Line(mark, cells);
        Line earlier =
            runs.stream()
                .filter(run -> line.continues(run, board.geometry()))
                .findFirst()
                .orElse(line);
        runs.remove(earlier);
        runs.add(new Line(mark, cells | earlier.mask));
      }
    }
    runs.sort(READING_ORDER);
    return List.copyOf(runs);
  }

  public List<Cell> cells() {
    return Cell.allIn(mask);
  }

  private boolean continues(Line other, Geometry geometry) {
    // With two columns, rows and rising diagonals both step by one, so the step alone is no guide.
    return (mask & other.mask) != 0
        && step() == other.step()
        && isRow(geometry) == other.isRow(geometry);
  }

  private boolean isRow(Geometry geometry) {
    return start() / geometry.columns() == (start() + step()) / geometry.columns();
  }

  private int start() {
    return Long.numberOfTrailingZeros(mask);
  }

  private int step() {
    return Long.numberOfTrailingZeros(mask & (mask - 1)) - start();
  }

  /** The cells, as in {@code 1-5-9}. */
  @Override
  public String toString() {
    return cells().stream().map(Cell::toString).collect(joining("-"));
  }
}
