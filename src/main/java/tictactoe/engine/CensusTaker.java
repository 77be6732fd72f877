package tictactoe.engine;

import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Symmetry;

/**
 * Counts without walking the game tree or keeping a set of positions. A later position is two
 * disjoint subsets of the free cells, one for each side, and the games that end there are the
 * orders in which those marks could have come. Bit i of a subset stands for the i-th free cell.
 */
final class CensusTaker {
  private final Position start;
  private final int all;
  private final Side first;
  private final Side second;
  private long positions;
  private long distinct;
  private long firstWins;
  private long secondWins;
  private long draws;

  CensusTaker(Position start) {
    this.start = start;
    all = (1 << start.board().freeCount()) - 1;
    first = new Side(start, start.mover());
    second = new Side(start, start.waiter());
  }

  Census count(SearchMonitor monitor) {
    for (int firsts = 0; firsts <= all; firsts++) {
      int rest = all & ~firsts;
      for (int seconds = rest; seconds != 0; seconds = (seconds - 1) & rest) {
        visit(firsts, seconds);
      }
      visit(firsts, 0);
      monitor.searched(positions);
    }
    return start.turn() == Mark.X
        ? new Census(positions, distinct, firstWins, secondWins, draws)
        : new Census(positions, distinct, secondWins, firstWins, draws);
  }

  private void visit(int firsts, int seconds) {
    if (!isReachable(firsts, seconds)) {
      return;
    }
    positions++;
    distinct += hasEarlierTwin(firsts, seconds) ? 0 : 1;
    if (first.hasLine(firsts)) {
      firstWins += first.winningOrders(firsts) * orders(seconds);
    } else if (second.hasLine(seconds)) {
      secondWins += second.winningOrders(seconds) * orders(firsts);
    } else if ((firsts | seconds) == all) {
      draws += orders(firsts) * orders(seconds);
    }
  }

  private boolean isReachable(int firsts, int seconds) {
    return switch (Integer.bitCount(firsts) - Integer.bitCount(seconds)) {
      case 0 -> !first.hasLine(firsts) && second.lastMoves[seconds] != 0;
      case 1 -> !second.hasLine(seconds) && first.lastMoves[firsts] != 0;
      default -> false;
    };
  }

  private boolean hasEarlierTwin(int firsts, int seconds) {
    for (int i = 0; i < first.images.length; i++) {
      int twinFirsts = first.images[i][firsts];
      int twinSeconds = second.images[i][seconds];
      if (twinFirsts != Side.ELSEWHERE
          && twinSeconds != Side.ELSEWHERE
          && (twinFirsts < firsts || (twinFirsts == firsts && twinSeconds < seconds))
          && isReachable(twinFirsts, twinSeconds)) {
        return true;
      }
    }
    return false;
  }

  private static long orders(int subset) {
    long orders = 1;
    for (int n = Integer.bitCount(subset); n > 1; n--) {
      orders *= n;
    }
    return orders;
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

    Side(Position start, long marks) {
      free = Cell.allIn(start.board().free());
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
          images[i][subset] =
              (image & ~start.board().free()) == marks ? toSubset(image) : ELSEWHERE;
        }
      }
    }

    boolean hasLine(int subset) {
      return lastMoves[subset] != NO_LINE;
    }

    /** The orders of these marks in which the last is the first to make a line. */
    long winningOrders(int subset) {
      return Integer.bitCount(lastMoves[subset]) * orders(subset & (subset - 1));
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
