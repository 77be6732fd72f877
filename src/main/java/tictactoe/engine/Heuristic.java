package tictactoe.engine;

import static java.util.Comparator.comparingInt;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.search.MoveOrder;
import tictactoe.search.OpenLines;
import tictactoe.search.Search;
import tictactoe.search.Search.Answer;

/**
 * Chooses a move where nothing is proven: a shallow alpha-beta search on the two sides' potentials,
 * then a check that the move does not lose by force within a few plies. The work is bounded and the
 * same on every run.
 */
final class Heuristic {
  private static final int DEPTH = 3;
  private static final int WIDTH = 7;
  private static final int WIN = Integer.MAX_VALUE / 2;
  private static final int LOSS_CHECK_PLIES = 9;
  private static final long LOSS_CHECK_NODES = 60_000;

  /** Bounds the forced sequences, which do not count against the depth. */
  private static final int MAX_PLIES = 12;

  private final OpenLines moverLines;
  private final OpenLines opponentLines;
  private final MoveOrder[] orders = new MoveOrder[MAX_PLIES];
  private final int inARow;

  private Heuristic(Position position) {
    moverLines = new OpenLines(position.geometry());
    opponentLines = new OpenLines(position.geometry());
    inARow = position.geometry().inARow();
    for (int ply = 0; ply < orders.length; ply++) {
      orders[ply] = new MoveOrder(position.geometry());
    }
  }

  /** The most promising of these cells, and the first among equals. */
  static Cell choose(Position position, List<Cell> cells, Search search) {
    return shortlist(position, cells, 1, search).get(0);
  }

  /** At least one of these cells and at most so many, the most promising first. */
  static List<Cell> shortlist(Position position, List<Cell> cells, int most, Search search) {
    Heuristic heuristic = new Heuristic(position);
    Map<Cell, Integer> replies = new HashMap<>();
    for (Cell cell : cells) {
      replies.put(
          cell,
          heuristic.score(
              position.opponentMarks(), position.moverMarks() | cell.bit(), DEPTH, 0, -WIN, WIN));
    }
    List<Cell> ranked =
        cells.stream().sorted(comparingInt(cell -> replies.getOrDefault(cell, WIN))).toList();
    Budget budget = Budget.ofNodes(LOSS_CHECK_NODES, SearchMonitor.NONE);
    Predicate<Cell> loses =
        cell -> position.after(cell).filter(next -> winsSoon(next, search, budget)).isPresent();
    List<Cell> safe = ranked.stream().filter(loses.negate()).limit(most).toList();
    return safe.isEmpty() ? ranked.subList(0, 1) : safe;
  }

  private static boolean winsSoon(Position position, Search search, Budget budget) {
    int plies = Math.min(LOSS_CHECK_PLIES, WinBounds.ofMover(position).lastPly());
    return search.ask(position, plies, budget.slice(LOSS_CHECK_NODES)) == Answer.SUCCEEDS;
  }

  private int score(long mover, long opponent, int depth, int ply, int alpha, int beta) {
    moverLines.survey(mover, opponent, inARow);
    opponentLines.survey(opponent, mover, inARow);
    long toBlock = opponentLines.wins();
    if (moverLines.wins() != 0 || (toBlock == 0 && moverLines.forks() != 0)) {
      return WIN - ply;
    }
    if (Long.bitCount(toBlock) > 1) {
      return ply - WIN;
    }
    long moves = toBlock != 0 ? toBlock : moverLines.cells() | opponentLines.cells();
    if (moves == 0 || ply == MAX_PLIES || (depth == 0 && toBlock == 0)) {
      return moverLines.potential() - opponentLines.potential();
    }
    int nextDepth = toBlock != 0 ? depth : depth - 1;
    MoveOrder order = orders[ply];
    order.rankForDefence(moverLines, opponentLines);
    int best = alpha;
    for (int tried = 0; tried < WIDTH && moves != 0 && best < beta; tried++) {
      long cell = order.best(moves);
      moves &= ~cell;
      best = Math.max(best, -score(opponent, mover | cell, nextDepth, ply + 1, -beta, -best));
    }
    return best;
  }
}
