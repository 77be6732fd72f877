package tictactoe.bench;

import java.time.Duration;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solver;
import tictactoe.engine.Value;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** What the solver proves of empty boards, and in how many nodes. */
final class Proofs {
  private Proofs() {}

  static void withinTheDefaultTime() {
    proveWithin(Geometry.of(5, 5, 4), 29_114);
    proveWithin(Geometry.of(6, 5, 4), 65_114);
    proveWithin(Geometry.of(6, 6, 4), 118_110);
    proveWithin(Geometry.of(7, 4, 4), 433_126);
    proveWithin(Geometry.of(7, 7, 5), 429_614);
  }

  static void withinTenMinutes() {
    Duration time = Duration.ofMinutes(10);
    prove(Geometry.of(8, 4, 4), Goal.DISTANCE, time);
    prove(Geometry.of(4, 9, 4), Goal.OUTCOME, time);
    prove(Geometry.of(4, 9, 4), Goal.DISTANCE, time);
    prove(Geometry.of(8, 8, 5), Goal.DISTANCE, time);
  }

  private static void proveWithin(Geometry geometry, long allowedNodes) {
    double nodes = prove(geometry, Goal.DISTANCE, Duration.ofSeconds(10));
    Target.atMost("share of the nodes allowed", nodes / allowedNodes, 1);
  }

  /** The nodes that the proof took, or infinity if time ran out. */
  private static double prove(Geometry geometry, Goal goal, Duration time) {
    long start = System.nanoTime();
    Budget budget = Budget.ofTime(time, SearchMonitor.NONE);
    Value value = new Solver(geometry).solve(Board.empty(geometry), goal, budget).value();
    System.out.printf(
        "%s, goal %s: %s%s, %,d nodes, %.2f s%n",
        geometry,
        goal,
        value.outcome(),
        value.plies().isPresent() ? " in " + value.plies().getAsInt() + " plies" : "",
        budget.nodes(),
        (System.nanoTime() - start) / 1e9);
    return value.isExact() ? (double) budget.nodes() : Double.POSITIVE_INFINITY;
  }
}
