package tictactoe.bench;

import java.time.Duration;
import tictactoe.engine.Goal;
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
    System.out.println(Attempt.of(Geometry.of(4, 9, 4), Goal.DISTANCE, time));
    System.out.println(Attempt.of(Geometry.of(7, 9, 5), Goal.DISTANCE, time));
    System.out.println(Attempt.of(Geometry.of(8, 8, 5), Goal.DISTANCE, time));
  }

  private static void proveWithin(Geometry geometry, long allowedNodes) {
    Attempt attempt = Attempt.of(geometry, Goal.DISTANCE, Duration.ofSeconds(10));
    System.out.println(attempt);
    double nodes = attempt.value().isExact() ? attempt.nodes() : Double.POSITIVE_INFINITY;
    Target.atMost("share of the nodes allowed", nodes / allowedNodes, 1);
  }
}
