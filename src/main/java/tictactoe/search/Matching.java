package tictactoe.search;

import java.util.Arrays;

/**
 * Gives each of several sets of cells two cells of its own, as far as that can be done. A set that
 * finds its cells taken asks their holders to move over: an augmenting path.
 */
final class Matching {
  private final long[] sets;
  private final long[] held;
  private final int[] holders = new int[Long.SIZE];
  private int count;
  private long taken;
  private long crowded;

  Matching(int maxSets) {
    sets = new long[maxSets];
    held = new long[maxSets];
  }

  void clear() {
    count = 0;
    taken = 0;
  }

  /** Returns the new set's number. */
  int add(long cells) {
    held[count] = 0;
    sets[count] = cells;
    return count++;
  }

  int count() {
    return count;
  }

  long set(int set) {
    return sets[set];
  }

  /** Changes a set. An empty one wants no cells. */
  void replace(int set, long cells) {
    sets[set] = cells;
    taken &= ~held[set] | cells;
    held[set] &= cells;
  }

  /** Hands out as many cells as can be, and tells how many are still lacking. */
  int complete() {
    int lack = 0;
    long stuck = 0;
    for (int set = 0; set < count; set++) {
      for (int wanted = sets[set] == 0 ? 0 : 2 - Long.bitCount(held[set]); wanted > 0; wanted--) {
        crowded = stuck;
        if (!takeOneMore(set)) {
          lack += wanted;
          stuck = crowded;
          break;
        }
      }
    }
    crowded = stuck;
    return lack;
  }

  /** After {@link #complete}, the cells that each set has been given. */
  long[] pairs() {
    return Arrays.stream(held, 0, count).filter(cells -> cells != 0).toArray();
  }

  /** After {@link #complete}, the cells that too many sets compete for. */
  long crowded() {
    return crowded;
  }

  /** After {@link #complete}, the cells that no other choice of pairs could do without. */
  long essential() {
    long essential = taken;
    for (long before = 0; essential != before; ) {
      before = essential;
      for (int set = 0; set < count; set++) {
        essential &= (sets[set] & ~essential) == 0 ? -1L : ~held[set];
      }
    }
    return essential;
  }

  private boolean takeOneMore(int set) {
    long spare = sets[set] & ~taken;
    if (spare != 0) {
      take(set, Long.lowestOneBit(spare));
      return true;
    }
    long unasked = sets[set] & ~held[set] & ~crowded;
    crowded |= sets[set];
    for (long rest = unasked; rest != 0; rest &= rest - 1) {
      int holder = holders[Long.numberOfTrailingZeros(rest)];
      if (takeOneMore(holder)) {
        held[holder] &= ~Long.lowestOneBit(rest);
        take(set, Long.lowestOneBit(rest));
        return true;
      }
    }
    return false;
  }

  private void take(int set, long cell) {
    taken |= cell;
    held[set] |= cell;
    holders[Long.numberOfTrailingZeros(cell)] = set;
  }
}
