package tictactoe.command.support;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solution;
import tictactoe.engine.Solver;
import tictactoe.game.Game;
import tictactoe.rules.Board;

/** Makes solvers that share nothing, so that no command affects the next, and their budgets. */
@Component
public record Solvers(Game game, SearchMonitor monitor) {
  private static final Duration USUAL_TIME = Duration.ofSeconds(10);

  /** For the rules of the current game. */
  public Solver fresh() {
    return new Solver(game.geometry());
  }

  /** Its clock starts now. */
  public Budget budget(@Nullable Duration time) {
    return Budget.ofTime(requireNonNullElse(time, USUAL_TIME), monitor);
  }

  /** Solves the reachable boards of a table, on one solver, as they often share positions. */
  public Function<Board, Optional<Solution>> forRows(boolean wanted, @Nullable Duration each) {
    Solver solver = fresh();
    return board ->
        wanted && board.verdict().isReachable()
            ? Optional.of(solver.solve(board, Goal.BEST_CELLS, budget(each)))
            : Optional.empty();
  }
}
