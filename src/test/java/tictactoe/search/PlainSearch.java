package tictactoe.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.rules.Geometry;

/** Answers the question of {@link Search} by trying every move. */
final class PlainSearch {
  private final long[] lines;
  private final long cells;
  private final Map<List<Long>, Boolean> memo = new HashMap<>();

  PlainSearch(Geometry geometry) {
    lines = geometry.lines();
    cells = geometry.allCells();
  }

  boolean succeeds(long mover, long opponent, int plies) {
    long free = cells & ~(mover | opponent);
    // Only a gift of cells can have filled a line already.
    for (long line : lines) {
      if ((line & ~mover) == 0 || (line & ~opponent) == 0) {
        return (line & ~mover) == 0;
      }
    }
    for (long line : lines) {
      if (plies > 0 && (line & opponent) == 0 && Long.bitCount(line & free) == 1) {
        return true;
      }
    }
    if (plies <= 1 || free == 0) {
      return plies % 2 == 0;
    }
    // Mixed, as the plain masks would make the hash codes collide.
    List<Long> key = List.of(mover * 0x9E3779B97F4A7C15L, opponent, (long) plies);
    Boolean succeeds = memo.get(key);
    if (succeeds == null) {
      succeeds = false;
      for (long rest = free; rest != 0 && !succeeds; rest &= rest - 1) {
        succeeds = !succeeds(opponent, mover | Long.lowestOneBit(rest), plies - 1);
      }
      memo.put(key, succeeds);
    }
    return succeeds;
  }
}
