package tictactoe.bench;

import java.time.Duration;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solver;
import tictactoe.engine.Value;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** What a new solver proved of an empty board, and what that took. */
record Attempt(Geometry geometry, Goal goal, Value value, long nodes, double seconds) {

  static Attempt of(Geometry geometry, Goal goal, Duration time) {
    long start = System.nanoTime();
    Budget budget = Budget.ofTime(time, SearchMonitor.NONE);
    Value value = new Solver(geometry).solve(Board.empty(geometry), goal, budget).value();
    return new Attempt(geometry, goal, value, budget.nodes(), (System.nanoTime() - start) / 1e9);
  }

  @Override
  public String toString() {
    String distance = value.plies().isPresent() ? " in " + value.plies().getAsInt() + " plies" : "";
    return "%s, goal %s: %s%s, %,d nodes, %.2f s"
        .formatted(geometry, goal, value.outcome(), distance, nodes, seconds);
  }
}
