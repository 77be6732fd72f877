package tictactoe.bench;

import aima.core.environment.tictactoe.TicTacToeGame;
import aima.core.search.adversarial.AlphaBetaSearch;
import aima.core.search.adversarial.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solution;
import tictactoe.engine.Solver;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** Empty boards, solved by our solver and by aima-core. Each solve starts with an empty table. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class Speed {
  private static final Geometry FOUR_BY_FOUR = Geometry.of(4, 4, 4);

  static void run() throws RunnerException {
    Map<String, Double> millis = new HashMap<>();
    OptionsBuilder options = new OptionsBuilder();
    options.include(Speed.class.getName()).verbosity(VerboseMode.SILENT).shouldFailOnError(true);
    for (RunResult run : new Runner(options).run()) {
      Result<?> result = run.getPrimaryResult();
      millis.put(result.getLabel(), result.getScore());
      System.out.printf("%-14s %,12.4f ms%n", result.getLabel(), result.getScore());
    }
    Target.atLeast(
        "3x3, aima-core's time over ours", millis.get("aima3x3") / millis.get("ours3x3"), 20);
    Target.atLeast(
        "aima-core's time for 4x4/4 over ours for 7x7/5 and 7x4/4",
        millis.get("aima4x4") / millis.get("ours7x7And7x4"),
        15);
  }

  @Benchmark
  public Solution ours3x3() {
    return solve(Geometry.CLASSIC);
  }

  @Benchmark
  public List<Solution> ours7x7And7x4() {
    return List.of(solve(Geometry.of(7, 7, 5)), solve(Geometry.of(7, 4, 4)));
  }

  @Benchmark
  public Object aima3x3() {
    return decide(new TicTacToeGame());
  }

  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  public Object aima4x4() {
    return decide(new AimaGame(FOUR_BY_FOUR));
  }

  private static Solution solve(Geometry geometry) {
    Budget unlimited = Budget.ofNodes(Long.MAX_VALUE, SearchMonitor.NONE);
    return new Solver(geometry).solve(Board.empty(geometry), Goal.DISTANCE, unlimited);
  }

  private static <S, A, P> A decide(Game<S, A, P> game) {
    return AlphaBetaSearch.createFor(game).makeDecision(game.getInitialState());
  }
}
