package tictactoe.search;

import tictactoe.rules.Geometry;

/**
 * One side's open lines: those that hold no mark of the other side. The free cells of such a line
 * are its gaps. The search refills one instance at every node, so that it allocates nothing.
 */
public final class OpenLines {
  /** A potential of 1, in fixed point. A line with g gaps is worth 2^-g of it. */
  static final int ONE = 1 << Geometry.MAX_SIDE;

  private final long[] lines;
  private final long[] gaps;

  /** For a cell in {@link #threats}: itself, and where playing it would threaten to win. */
  private final long[] partners;

  private int count;
  private int potential;
  private long cells;
  private long distantCells;
  private long wins;
  private long threats;
  private long forks;

  public OpenLines(Geometry geometry) {
    lines = geometry.lines();
    gaps = new long[lines.length];
    partners = new long[geometry.cellCount()];
  }

  /** Finds the open lines that {@code moves} more marks could fill. The rest are distant. */
  public void survey(long own, long other, int moves) {
    clear();
    for (long line : lines) {
      if ((line & other) == 0) {
        long free = line & ~own;
        if (Long.bitCount(free) > moves) {
          distantCells |= free;
        } else {
          add(free);
        }
      }
    }
  }

  /**
   * A quicker survey, good only for the potential and the threats: blank lines are just counted.
   */
  void glance(long own, long other, Direction[] directions) {
    clear();
    for (Direction direction : directions) {
      int length = Long.bitCount(direction.shape());
      long blank = length > 2 ? direction.linesWithin(~(own | other)) : 0;
      potential += Long.bitCount(blank) * (ONE >> length);
      for (long rest = direction.linesWithin(~other) & ~blank; rest != 0; rest &= rest - 1) {
        add(direction.line(Long.lowestOneBit(rest)) & ~own);
      }
    }
  }

  void clear() {
    count = potential = 0;
    cells = distantCells = wins = threats = forks = 0;
  }

  void add(long free) {
    int missing = Long.bitCount(free);
    gaps[count++] = free;
    potential += ONE >> missing;
    cells |= free;
    if (missing == 1) {
      wins |= free;
    } else if (missing == 2) {
      addThreat(Long.lowestOneBit(free), free);
      addThreat(Long.highestOneBit(free), free);
    }
  }

  private void addThreat(long cell, long pair) {
    int index = Long.numberOfTrailingZeros(cell);
    partners[index] = (threats & cell) == 0 ? pair : partners[index] | pair;
    threats |= cell;
    // Overlapping lines can share both gaps, and are then one threat and no fork.
    if (partners[index] != pair) {
      forks |= cell;
    }
  }

  int count() {
    return count;
  }

  int countWithGaps(int missing) {
    int found = 0;
    for (int line = 0; line < count; line++) {
      found += Long.bitCount(gaps[line]) == missing ? 1 : 0;
    }
    return found;
  }

  long gaps(int line) {
    return gaps[line];
  }

  public int potential() {
    return potential;
  }

  /** Whether the potential alone shows that these lines can all be blocked. */
  boolean lackPotential(boolean ownTurn) {
    return potential < (ownTurn ? ONE / 2 : ONE);
  }

  /** The gaps of all lines within reach. */
  public long cells() {
    return cells;
  }

  long distantCells() {
    return distantCells;
  }

  /** Cells that complete a line. */
  public long wins() {
    return wins;
  }

  /** Cells that leave a line one mark short. */
  long threats() {
    return threats;
  }

  /** Cells that threaten to win in two or more places. */
  public long forks() {
    return forks;
  }

  /** The given cells of {@link #threats}, and the places where they would threaten to win. */
  public long withPartners(long threatCells) {
    long all = 0;
    for (long rest = threatCells; rest != 0; rest &= rest - 1) {
      all |= partners[Long.numberOfTrailingZeros(rest)];
    }
    return all;
  }

  /** The cells where one mark of the other side spoils every fork; all cells if there is none. */
  long forkStoppers() {
    long stoppers = -1L;
    for (long rest = forks; rest != 0; rest &= rest - 1) {
      long cell = Long.lowestOneBit(rest);
      long involved = withPartners(cell);
      // A fork with three prongs survives the loss of one.
      stoppers &= Long.bitCount(involved) == 3 ? involved : cell;
    }
    return stoppers;
  }

  /** Grows a zone until each open line of {@code own} has that many gaps in it, or all it has. */
  long widen(long zone, long own, long other, int gapsWanted) {
    long wider = zone;
    for (long line : lines) {
      if ((line & other) == 0) {
        long outside = line & ~own & ~wider;
        for (int n = Long.bitCount(line & ~own & wider); n < gapsWanted; n++) {
          wider |= Long.lowestOneBit(outside);
          outside &= outside - 1;
        }
      }
    }
    return wider;
  }
}
