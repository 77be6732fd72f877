package tictactoe.command.support;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Component;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solution;
import tictactoe.engine.Solver;
import tictactoe.game.Game;
import tictactoe.rules.Board;

/** Gives each command a solver of its own, so that none affects the next, and its time. */
@Component
public record Solvers(Game game, SearchMonitor monitor) {

  /** For the rules of the current game. */
  public Solver fresh() {
    return new Solver(game.state().settings().geometry());
  }

  /** Its clock starts now. */
  public Budget budget(Duration time) {
    return Budget.ofTime(time, monitor);
  }

  /** Solves the reachable boards of a table, on one solver, as they often share positions. */
  public Function<Board, Optional<Solution>> forRows(boolean wanted, Duration timeForEach) {
    Solver solver = fresh();
    return board ->
        wanted && board.verdict().isReachable()
            ? Optional.of(solver.solve(board, Goal.BEST_CELLS, budget(timeForEach)))
            : Optional.empty();
  }
}
