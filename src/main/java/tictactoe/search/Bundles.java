package tictactoe.search;

import tictactoe.rules.Geometry;

/**
 * The attacker's open lines, in bundles of neighbours that share two or more gaps: the bundle's
 * <i>core</i>. One pair of cells from the core blocks the whole bundle.
 */
final class Bundles {
  /** The lines from {@code from} up to {@code to}, and all their cells. */
  private record Bundle(int from, int to, long core, long cells) {}

  private final Runnable beforeEachSurvey;
  private final Direction[] directions;
  private final long[] lines;
  private final Bundle[] bundles;
  private int lineCount;
  private int count;
  private long free;

  Bundles(Geometry geometry, Runnable beforeEachSurvey) {
    this.beforeEachSurvey = beforeEachSurvey;
    directions = Direction.allOf(geometry);
    lines = new long[geometry.lines().length];
    bundles = new Bundle[lines.length];
  }

  void survey(long marks, long free) {
    beforeEachSurvey.run();
    this.free = free;
    lineCount = count = 0;
    for (Direction direction : directions) {
      int step = direction.step();
      long open = direction.linesWithin(marks | free);
      for (long heads = open & ~(open << step); heads != 0; heads &= heads - 1) {
        int first = lineCount;
        for (long start = Long.lowestOneBit(heads); (start & open) != 0; start <<= step) {
          addLine(direction.line(start), first);
        }
        bundleFrom(first);
      }
    }
  }

  /**
   * Drops each bundle that has a pair of cells to itself, as that pair blocks it whatever else
   * happens. Returns the cells of the lines that remain.
   */
  long dropSettled() {
    while (true) {
      long once = 0;
      long twice = 0;
      for (int i = 0; i < count; i++) {
        twice |= once & bundles[i].cells();
        once |= bundles[i].cells();
      }
      int before = count;
      count = 0;
      for (int i = 0; i < before; i++) {
        if (Long.bitCount(bundles[i].core() & ~twice) < 2) {
          bundles[count++] = bundles[i];
        }
      }
      if (count == before) {
        return once;
      }
    }
  }

  void copyTo(OpenLines open) {
    open.clear();
    for (int i = 0; i < count; i++) {
      for (int line = bundles[i].from(); line < bundles[i].to(); line++) {
        open.add(lines[line] & free);
      }
    }
  }

  int count() {
    return count;
  }

  int size(int bundle) {
    return bundles[bundle].to() - bundles[bundle].from();
  }

  long core(int bundle) {
    return bundles[bundle].core();
  }

  /** The gaps that some of a bundle's lines share, counted from its first. */
  long core(int bundle, int from, int to) {
    long core = free;
    for (int line = from; line < to; line++) {
      core &= lines[bundles[bundle].from() + line];
    }
    return core;
  }

  /** A line that has all of its neighbour's gaps cannot be filled first, and is left out. */
  private void addLine(long line, int first) {
    if (lineCount > first && (lines[lineCount - 1] & free & ~line) == 0) {
      return;
    }
    while (lineCount > first && (line & free & ~lines[lineCount - 1]) == 0) {
      lineCount--;
    }
    lines[lineCount++] = line;
  }

  private void bundleFrom(int first) {
    for (int from = first; from < lineCount; from = bundles[count - 1].to()) {
      long core = lines[from] & free;
      long cells = lines[from];
      int to = from + 1;
      for (; to < lineCount && Long.bitCount(core & lines[to]) >= 2; to++) {
        core &= lines[to];
        cells |= lines[to];
      }
      bundles[count++] = new Bundle(from, to, core, cells);
    }
  }
}
