package tictactoe.search;

import java.util.Arrays;
import tictactoe.rules.Geometry;

/**
 * Looks for disjoint pairs of free cells such that every open line of the attacker holds a pair.
 * The defender then answers each cell with its partner, and the attacker never fills a line.
 *
 * <p>The search is cut short, so failure proves nothing. Sets of lines are masks here, as sets of
 * cells are elsewhere.
 */
final class Pairing {
  private static final int MAX_STEPS = 100;
  private static final int MAX_LINES = Long.SIZE;

  /** Above this, pairings are too rare to be worth looking for. */
  private static final int MAX_POTENTIAL = 2 * OpenLines.ONE;

  private static final int INDEX_BITS = 6;
  private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

  private final long[] gaps = new long[MAX_LINES];
  private final long[] linesThrough;

  /** A stack of the pairs still to try at each level, packed as merit, cell, cell. */
  private final int[] options;

  private int stepsLeft;
  private long cells;

  Pairing(Geometry geometry) {
    int pairsInALine = geometry.inARow() * (geometry.inARow() - 1) / 2;
    linesThrough = new long[geometry.cellCount()];
    options = new int[pairsInALine * (geometry.cellCount() / 2)];
  }

  boolean blocks(OpenLines attacker) {
    int count = attacker.count();
    if (count > MAX_LINES || attacker.forks() != 0 || attacker.potential() >= MAX_POTENTIAL) {
      return false;
    }
    Arrays.fill(linesThrough, 0);
    long lines = 0;
    for (int line = 0; line < count; line++) {
      gaps[line] = attacker.gaps(line);
      lines |= 1L << line;
      for (long rest = gaps[line]; rest != 0; rest &= rest - 1) {
        linesThrough[Long.numberOfTrailingZeros(rest)] |= 1L << line;
      }
    }
    stepsLeft = MAX_STEPS;
    return cover(lines, 0, 0);
  }

  /** The cells of the pairing that {@link #blocks} has just found. */
  long cells() {
    return cells;
  }

  private boolean cover(long lines, long paired, int base) {
    if (lines == 0) {
      cells = paired;
      return true;
    }
    int top = pushPairs(tightest(lines, paired), lines, base);
    while (top > base && stepsLeft-- > 0) {
      int option = options[--top];
      int first = option & INDEX_MASK;
      int second = (option >> INDEX_BITS) & INDEX_MASK;
      long covered = linesThrough[first] & linesThrough[second];
      if (cover(lines & ~covered, paired | 1L << first | 1L << second, top)) {
        return true;
      }
    }
    return false;
  }

  /** The unpaired gaps of the line that has fewest. */
  private long tightest(long lines, long paired) {
    long tightest = -1L;
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      long unpaired = gaps[Long.numberOfTrailingZeros(rest)] & ~paired;
      if (Long.bitCount(unpaired) < Long.bitCount(tightest)) {
        tightest = unpaired;
      }
    }
    return tightest;
  }

  /** Stacks every pair of these cells. On top is the one that covers most and crowds least. */
  private int pushPairs(long candidates, long lines, int base) {
    int top = base;
    for (long firsts = candidates; firsts != 0; firsts &= firsts - 1) {
      int first = Long.numberOfTrailingZeros(firsts);
      for (long seconds = firsts & (firsts - 1); seconds != 0; seconds &= seconds - 1) {
        int second = Long.numberOfTrailingZeros(seconds);
        int covered = Long.bitCount(lines & linesThrough[first] & linesThrough[second]);
        int crowded = Long.bitCount(lines & (linesThrough[first] ^ linesThrough[second]));
        int merit = 4 * covered - crowded;
        int option = (merit << INDEX_BITS | second) << INDEX_BITS | first;
        int slot = top++;
        for (; slot > base && options[slot - 1] > option; slot--) {
          options[slot] = options[slot - 1];
        }
        options[slot] = option;
      }
    }
    return top;
  }
}
