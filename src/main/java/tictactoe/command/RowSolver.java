package tictactoe.command;

import java.time.Duration;
import java.util.Optional;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solution;
import tictactoe.engine.Solver;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** Solves the boards of one table. They share a solver, as they often share positions. */
final class RowSolver {
  private final Solver solver;
  private final Duration timeForEach;
  private final SearchMonitor monitor;

  RowSolver(Geometry geometry, Duration timeForEach, SearchMonitor monitor) {
    solver = new Solver(geometry);
    this.timeForEach = timeForEach;
    this.monitor = monitor;
  }

  /** The solution, unless the board is unreachable. */
  Optional<Solution> solve(Board board) {
    return board.verdict().isReachable()
        ? Optional.of(solver.solve(board, Goal.BEST_CELLS, Budget.ofTime(timeForEach, monitor)))
        : Optional.empty();
  }
}
