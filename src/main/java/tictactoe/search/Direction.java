package tictactoe.search;

import java.util.Map;
import java.util.TreeMap;
import tictactoe.rules.Geometry;

/**
 * All lines that run one way. Each is the same shape shifted to its first cell, so a mask of first
 * cells stands for a set of lines.
 */
record Direction(long shape, long starts) {
  static Direction[] allOf(Geometry geometry) {
    Map<Long, Long> startsByShape = new TreeMap<>();
    for (long line : geometry.lines()) {
      long shape = line >>> Long.numberOfTrailingZeros(line);
      startsByShape.merge(shape, Long.lowestOneBit(line), (some, more) -> some | more);
    }
    return startsByShape.entrySet().stream()
        .map(entry -> new Direction(entry.getKey(), entry.getValue()))
        .toArray(Direction[]::new);
  }

  /** The distance between neighbouring cells of a line. */
  int step() {
    return Long.numberOfTrailingZeros(shape - 1);
  }

  long line(long start) {
    return shape * start;
  }

  long linesWithin(long cells) {
    long within = starts;
    for (long rest = shape; rest != 0; rest &= rest - 1) {
      within &= cells >>> Long.numberOfTrailingZeros(rest);
    }
    return within;
  }
}
