package tictactoe.rules;

import java.util.ArrayList;
import java.util.List;

/** A turn or a reflection that maps a board onto itself, and so its lines onto its lines. */
public final class Symmetry {
  private static final int FLIP_ROWS = 1;
  private static final int FLIP_COLUMNS = 2;
  private static final int TRANSPOSE = 4;

  private final long[] images;

  private Symmetry(int rows, int columns, int steps) {
    images = new long[rows * columns];
    for (int index = 0; index < images.length; index++) {
      int row = (steps & FLIP_ROWS) == 0 ? index / columns : rows - 1 - index / columns;
      int column = (steps & FLIP_COLUMNS) == 0 ? index % columns : columns - 1 - index % columns;
      int image = (steps & TRANSPOSE) == 0 ? row * columns + column : column * columns + row;
      images[index] = 1L << image;
    }
  }

  /** Every symmetry but the identity: seven for a square, three for an oblong. */
  static List<Symmetry> of(int rows, int columns) {
    List<Symmetry> symmetries = new ArrayList<>();
    for (int steps = 1; steps < (rows == columns ? 8 : 4); steps++) {
      symmetries.add(new Symmetry(rows, columns, steps));
    }
    return List.copyOf(symmetries);
  }

  public long apply(long cells) {
    long image = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      image |= images[Long.numberOfTrailingZeros(rest)];
    }
    return image;
  }

  public Cell apply(Cell cell) {
    return Cell.firstIn(apply(cell.bit()));
  }

  /** Whether the two sides' marks look the same afterwards. */
  public boolean preserves(long marks, long otherMarks) {
    return apply(marks) == marks && apply(otherMarks) == otherMarks;
  }
}
