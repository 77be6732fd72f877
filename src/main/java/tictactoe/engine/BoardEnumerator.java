package tictactoe.engine;

import java.util.List;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Refusal;
import tictactoe.rules.Result;
import tictactoe.rules.Symmetry;

/**
 * The ways to fill a board's free cells, without a set of boards. A filling is two disjoint subsets
 * of the free cells: the marks of the side that moves first from here, and those of the other. Bit
 * i of a subset stands for the i-th free cell.
 */
final class BoardEnumerator {
  /** There are 3^n fillings to visit. */
  private static final int MAX_FREE_CELLS = 16;

  /** Hears of one filling. */
  @FunctionalInterface
  interface Visitor {
    void visit(int firsts, int seconds);
  }

  /** Says which fillings count. */
  @FunctionalInterface
  interface Filter {
    boolean accepts(int firsts, int seconds);
  }

  private final Board start;
  private final Mark mover;
  private final int all;
  private final Side first;
  private final Side second;

  BoardEnumerator(Board start) {
    int free = start.freeCount();
    if (free > MAX_FREE_CELLS) {
      throw new Refusal(
          "This board has %s free cells, too many to go through; fill it until at most %s are left."
              .formatted(free, MAX_FREE_CELLS));
    }
    this.start = start;
    mover = start.verdict().turn().orElse(Mark.X);
    all = (1 << free) - 1;
    first = new Side(start, start.marksOf(mover));
    second = new Side(start, start.marksOf(mover.other()));
  }

  /** Visits every filling in a fixed order, the empty one first. */
  void forEach(Visitor visitor, SearchMonitor monitor) {
    for (int firsts = 0; firsts <= all; firsts++) {
      int rest = all & ~firsts;
      int seconds = 0;
      do {
        visitor.visit(firsts, seconds);
        seconds = (seconds - rest) & rest;
      } while (seconds != 0);
      monitor.searched(firsts);
    }
  }

  /** Whether play from the start, which must be a position, can lead to this filling. */
  boolean isReachable(int firsts, int seconds) {
    return switch (Integer.bitCount(firsts) - Integer.bitCount(seconds)) {
      case 0 -> !first.hasLine(firsts) && second.lastMoves[seconds] != 0;
      case 1 -> !second.hasLine(seconds) && first.lastMoves[firsts] != 0;
      default -> false;
    };
  }

  /** Whether a mirror image of this filling counts too, and is visited before it. */
  boolean hasEarlierMirror(int firsts, int seconds, Filter counts) {
    for (int i = 0; i < first.images.length; i++) {
      int mirrorFirsts = first.images[i][firsts];
      int mirrorSeconds = second.images[i][seconds];
      if (mirrorFirsts != Side.ELSEWHERE
          && mirrorSeconds != Side.ELSEWHERE
          && (mirrorFirsts < firsts || (mirrorFirsts == firsts && mirrorSeconds < seconds))
          && counts.accepts(mirrorFirsts, mirrorSeconds)) {
        return true;
      }
    }
    return false;
  }

  /** The result of a reachable filling. */
  Result result(int firsts, int seconds) {
    if (first.hasLine(firsts) || second.hasLine(seconds)) {
      return first.hasLine(firsts) == (mover == Mark.X) ? Result.X : Result.O;
    }
    return (firsts | seconds) == all ? Result.DRAW : Result.NONE;
  }

  /** The games that pass through a reachable filling: the orders in which its marks could come. */
  long games(int firsts, int seconds) {
    return first.orders(firsts) * second.orders(seconds);
  }

  Board board(int firsts, int seconds) {
    long movers = start.marksOf(mover) | first.toCells(firsts);
    long others = start.marksOf(mover.other()) | second.toCells(seconds);
    return mover == Mark.X
        ? new Board(start.geometry(), movers, others)
        : new Board(start.geometry(), others, movers);
  }

  /** What is known in advance about each subset, were one side to hold it. */
  private static final class Side {
    private static final int NO_LINE = -1;
    private static final int ELSEWHERE = -1;

    private final List<Cell> free;

    /** The cells that lie in all the side's lines, and so could have been its last move. */
    private final int[] lastMoves;

    /** For each symmetry: the side's marks afterwards, if they still extend those it began with. */
    private final int[][] images;

    Side(Board start, long marks) {
      free = Cell.allIn(start.free());
      long[] lines = start.geometry().lines();
      List<Symmetry> symmetries = start.geometry().symmetries();
      lastMoves = new int[1 << free.size()];
      images = new int[symmetries.size()][lastMoves.length];
      for (int subset = 0; subset < lastMoves.length; subset++) {
        long held = marks | toCells(subset);
        lastMoves[subset] = NO_LINE;
        for (long line : lines) {
          lastMoves[subset] &= (line & ~held) == 0 ? toSubset(line) : NO_LINE;
        }
        for (int i = 0; i < images.length; i++) {
          long image = symmetries.get(i).apply(held);
          images[i][subset] = (image & ~start.free()) == marks ? toSubset(image) : ELSEWHERE;
        }
      }
    }

    boolean hasLine(int subset) {
      return lastMoves[subset] != NO_LINE;
    }

    /** The orders of these marks in which none but the last makes a line. */
    long orders(int subset) {
      int marks = Integer.bitCount(subset);
      return hasLine(subset)
          ? Integer.bitCount(lastMoves[subset]) * factorial(marks - 1)
          : factorial(marks);
    }

    private static long factorial(int n) {
      return n < 2 ? 1 : n * factorial(n - 1);
    }

    private long toCells(int subset) {
      long cells = 0;
      for (int i = 0; i < free.size(); i++) {
        cells |= (subset >> i & 1) == 0 ? 0 : free.get(i).bit();
      }
      return cells;
    }

    private int toSubset(long cells) {
      int subset = 0;
      for (int i = 0; i < free.size(); i++) {
        subset |= free.get(i).isIn(cells) ? 1 << i : 0;
      }
      return subset;
    }
  }
}
