package tictactoe.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import tictactoe.rules.Geometry;

/**
 * Ranks the cells of one node by the open lines through them. The weights bear on speed alone; they
 * gave the fewest nodes on the empty boards of the benchmark.
 */
public final class MoveOrder {
  /** By a line's number of gaps. Each gap takes off a little less than half. */
  private static final int[] WORTH =
      IntStream.iterate(OpenLines.ONE, worth -> worth * 10 / 17)
          .limit(Geometry.MAX_SIDE + 1)
          .toArray();

  private final int[] scores;

  /** For each cell, the cells that lie in every line that it lies in. */
  private final long[] companions;

  public MoveOrder(Geometry geometry) {
    scores = new int[geometry.cellCount()];
    companions = new long[geometry.cellCount()];
  }

  void rankForAttack(OpenLines mover, OpenLines opponent) {
    rank(mover, 3, opponent, 1);
  }

  public void rankForDefence(OpenLines mover, OpenLines opponent) {
    rank(mover, 1, opponent, 2);
    // A threat leaves the attacker one answer, which makes for a small proof.
    for (long rest = mover.threats(); rest != 0; rest &= rest - 1) {
      scores[Long.numberOfTrailingZeros(rest)] *= 2;
    }
  }

  /** For a game in which only one side's lines count. */
  void rank(OpenLines lines) {
    clear();
    add(lines, 1);
  }

  /** The most promising of these cells, as a mask. */
  public long best(long cells) {
    // One number orders by falling score and then by cell, and needs no branch.
    long least = Long.MAX_VALUE;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int index = Long.numberOfTrailingZeros(rest);
      least = Math.min(least, (long) -scores[index] * Long.SIZE + index);
    }
    return 1L << (least & (Long.SIZE - 1));
  }

  /** At most so many of these cells, best first, without those that an earlier one dominates. */
  long[] undominated(long cells, int most) {
    long[] ranked = new long[Math.min(most, Long.bitCount(cells))];
    long chosen = 0;
    int count = 0;
    for (long rest = cells; rest != 0 && count < most; ) {
      long cell = best(rest);
      rest &= ~cell;
      if ((companions[Long.numberOfTrailingZeros(cell)] & chosen) == 0) {
        chosen |= cell;
        ranked[count++] = cell;
      }
    }
    return Arrays.copyOf(ranked, count);
  }

  /** Those of these cells that are no better than {@code cell}, as it is in all their lines. */
  long dominatedBy(long cell, long cells) {
    long dominated = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      if ((companions[Long.numberOfTrailingZeros(rest)] & cell) != 0) {
        dominated |= Long.lowestOneBit(rest);
      }
    }
    return dominated;
  }

  private void rank(OpenLines mover, int moverWeight, OpenLines opponent, int opponentWeight) {
    clear();
    add(mover, moverWeight);
    add(opponent, opponentWeight);
  }

  private void clear() {
    Arrays.fill(scores, 0);
    Arrays.fill(companions, -1L);
  }

  private void add(OpenLines lines, int weight) {
    for (int line = 0; line < lines.count(); line++) {
      long gaps = lines.gaps(line);
      int worth = weight * WORTH[Long.bitCount(gaps)];
      for (long rest = gaps; rest != 0; rest &= rest - 1) {
        int index = Long.numberOfTrailingZeros(rest);
        scores[index] += worth;
        companions[index] &= gaps;
      }
    }
  }
}
