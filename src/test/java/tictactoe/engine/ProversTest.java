package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;
import tictactoe.search.Memory;
import tictactoe.search.Search;

/** Searches that are large enough for all the provers to take part. */
class ProversTest {
  /** Search alone takes tens of millions of nodes for the win, and a million for the draw. */
  @ParameterizedTest
  @CsvSource({"4, 9, 4, X, X, 3_000_000", "9, 4, 4, O, O, 3_000_000", "6, 9, 5, O, DRAW, 600_000"})
  void specialistsProveWhatSearchCannotInTime(
      int rows, int columns, int inARow, Mark first, Outcome outcome, long nodes) {
    Geometry geometry = Geometry.of(rows, columns, inARow).withFirst(first);
    Solution solution =
        new Solver(geometry, Memory.FIXED).solve(Board.empty(geometry), Goal.OUTCOME, nodes(nodes));
    assertThat(solution.value()).isEqualTo(Value.of(outcome));
    assertThat(solution.value().plies()).isEmpty();
    assertThat(solution.cell()).isPresent();
  }

  @ParameterizedTest
  @CsvSource({"4, 8, 4, 28", "4, 9, 4, 30", "7, 8, 5, 42"})
  void togetherTheyProveWhatSearchProvesAlone(int rows, int columns, int inARow, int free) {
    Geometry geometry = Geometry.of(rows, columns, inARow);
    Provers provers = new Provers(geometry, Memory.FIXED, 2);
    // One large search wakes the specialists for all that follow.
    provers.solve(Boards.empty(rows, columns, inARow), Goal.OUTCOME, nodes(250_000));
    Random random = new Random(9);
    for (int i = 0; i < 8; i++) {
      Position position = Boards.randomPosition(geometry, free - i % 2, random).orElseThrow();
      Solution together = provers.solve(position, Goal.BEST_CELLS, SolverTest.ample());
      Solution alone = solveBySearch(position);
      assertThat(together.value()).as("%s", position.board()).isEqualTo(alone.value());
      assertThat(together.best())
          .as("%s", position.board())
          .isEqualTo(alone.best())
          .contains(together.cell().orElseThrow());
    }
  }

  @ParameterizedTest
  @CsvSource({"4, 9, 4, 33", "7, 8, 5, 52", "8, 8, 5, 55"})
  void theNumberOfCoresChangesNothing(int rows, int columns, int inARow, int free) {
    Geometry geometry = Geometry.of(rows, columns, inARow);
    Position position = Boards.randomPosition(geometry, free, new Random(10)).orElseThrow();
    assertThat(resultsOn(1, position))
        .isEqualTo(resultsOn(2, position))
        .isEqualTo(resultsOn(8, position));
  }

  @Test
  void theProversKeepWithinOneBudget() {
    Position position = Boards.empty(8, 8, 5);
    Budget budget = nodes(300_001);
    assertThat(new Solver(position.geometry()).solve(position, Goal.OUTCOME, budget).value())
        .isEqualTo(Value.UNKNOWN);
    assertThat(budget.nodes()).isEqualTo(300_001);
  }

  @Test
  void aSmallSearchNeedsNoThread() {
    Position position = Boards.empty(7, 4, 4);
    Solver withNoCoreToSpare = new Solver(position.geometry(), Memory.FIXED, 0);
    assertThat(withNoCoreToSpare.solve(position, Goal.DISTANCE, SolverTest.ample()).value())
        .isEqualTo(Value.DRAW);
  }

  @Test
  void theCallersThreadCancelsAllAndLeavesThemSound() {
    Position position = Boards.empty(6, 9, 5);
    Solver solver = new Solver(position.geometry());
    Thread caller = Thread.currentThread();
    SearchMonitor cancel =
        nodes -> {
          assertThat(Thread.currentThread()).isSameAs(caller);
          if (nodes > 200_000) {
            throw new Refusal("Cancelled");
          }
        };
    assertThatThrownBy(
            () -> solver.solve(position, Goal.OUTCOME, Budget.ofNodes(Long.MAX_VALUE, cancel)))
        .hasMessage("Cancelled");
    assertThat(solver.solve(position, Goal.OUTCOME, SolverTest.ample()).value())
        .isEqualTo(Value.DRAW);
  }

  private static List<Object> resultsOn(int cores, Position position) {
    Solver solver = new Solver(position.geometry(), Memory.FIXED, cores);
    Budget budget = nodes(400_000);
    return List.of(
        solver.hint(position, budget), budget.nodes(), solver.analyze(position, nodes(500_000)));
  }

  private static Solution solveBySearch(Position position) {
    PositionProof proof =
        new PositionProof(position, new Search(position.geometry(), Memory.FIXED));
    for (long slice = 256; !proof.hasReached(Goal.BEST_CELLS); slice *= 2) {
      proof.advance(Goal.BEST_CELLS, SolverTest.ample(), slice);
    }
    return proof.solution();
  }

  private static Budget nodes(long nodes) {
    return Budget.ofNodes(nodes, SearchMonitor.NONE);
  }
}
