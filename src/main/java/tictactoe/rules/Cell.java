package tictactoe.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A cell, numbered row by row from 1. In a mask of cells, cell n is bit n - 1. */
public record Cell(int number) {
  public Cell {
    if (number < 1 || number > Geometry.MAX_CELLS) {
      throw new IllegalArgumentException("No board has a cell " + number);
    }
  }

  /** The lowest-numbered cell of a mask that is not empty. */
  public static Cell firstIn(long mask) {
    return new Cell(Long.numberOfTrailingZeros(mask) + 1);
  }

  /** The cells of a mask, in order. */
  public static List<Cell> allIn(long mask) {
    List<Cell> cells = new ArrayList<>(Long.bitCount(mask));
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      cells.add(firstIn(rest));
    }
    return Collections.unmodifiableList(cells);
  }

  public long bit() {
    return 1L << (number - 1);
  }

  public boolean isIn(long mask) {
    return (mask & bit()) != 0;
  }

  @Override
  public String toString() {
    return Integer.toString(number);
  }
}
