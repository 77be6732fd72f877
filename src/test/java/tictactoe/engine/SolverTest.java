package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;

class SolverTest {
  static Budget ample() {
    return Budget.ofNodes(Long.MAX_VALUE, SearchMonitor.NONE);
  }

  @Test
  void agreesWithMinimaxInEveryClassicPosition() {
    Minimax minimax = new Minimax();
    Boards.LIVE.forEach(position -> assertAgrees(new Solver(Geometry.CLASSIC), minimax, position));
  }

  @Property(tries = 400, seed = "1")
  void agreesWithMinimaxOnAnyShape(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry geometry = Boards.randomGeometry(random);
    Optional<Position> position = Boards.randomPosition(geometry, 6 + random.nextInt(5), random);
    Assume.that(position.isPresent());
    assertAgrees(new Solver(geometry), new Minimax(), position.get());
  }

  @ParameterizedTest
  @CsvSource({"3, 4, 3", "2, 6, 3", "4, 3, 4"})
  void agreesWithMinimaxWhenOneTableServesManyPositions(int rows, int columns, int inARow) {
    Geometry geometry = Geometry.of(rows, columns, inARow);
    Solver solver = new Solver(geometry);
    Minimax minimax = new Minimax();
    Random random = new Random(2);
    for (int i = 0; i < 300; i++) {
      Boards.randomPosition(geometry, 12 - i % 7, random)
          .ifPresent(position -> assertAgrees(solver, minimax, position));
    }
  }

  @Property(tries = 150, seed = "3")
  void aSearchCutShortClaimsNothingFalseAndLeavesNothingWrong(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry geometry = Geometry.of(4, 4 + random.nextInt(2), 3 + random.nextInt(2));
    Optional<Position> found = Boards.randomPosition(geometry, 10, random);
    Assume.that(found.isPresent());
    Position position = found.get();
    Solver solver = new Solver(geometry);
    Minimax minimax = new Minimax();
    for (int nodes = 1; nodes < 200; nodes *= 2) {
      Analysis analysis = solver.analyze(position, Budget.ofNodes(nodes, SearchMonitor.NONE));
      assertNoGuess(analysis.value(), minimax.value(position));
      analysis
          .options()
          .forEach(option -> assertNoGuess(option.value(), minimax.value(position, option.cell())));
      assertThat(minimax.best(position)).containsAll(analysis.best());
      assertNothingProvenIsHeldBack(analysis, position);
    }
    assertAgrees(solver, minimax, position);
  }

  /** A cut-off that goes too far shows as fewer nodes, and often as nothing else. */
  @ParameterizedTest
  @CsvSource({"5, 5, 4, 2_376", "6, 5, 4, 1_022", "6, 6, 4, 1_262", "7, 7, 5, 31_008"})
  void takesExactlySoManyNodes(int rows, int columns, int inARow, long nodes) {
    Position position = Boards.empty(rows, columns, inARow);
    Budget budget = ample();
    new Solver(position.geometry()).solve(position, Goal.DISTANCE, budget);
    assertThat(budget.nodes()).isEqualTo(nodes);
  }

  /** The values are the published ones. The node limits pin the cut-offs. */
  @ParameterizedTest
  @CsvSource({
    "3, 3, 3, DRAW,   ,     100",
    "3, 4, 3, X,     7,     100",
    "4, 4, 3, X,     5,     100",
    "4, 4, 4, DRAW,   ,      34",
    "5, 5, 4, DRAW,   ,   2_500",
    "6, 5, 4, X,    11,   1_500",
    "6, 6, 4, X,    11,   1_500",
    "7, 4, 4, DRAW,   , 100_000",
    "7, 7, 5, DRAW,   ,  35_000"
  })
  void provesTheEmptyBoard(
      int rows, int columns, int inARow, Outcome outcome, Integer plies, long nodes) {
    Position position = Boards.empty(rows, columns, inARow);
    Value value =
        new Solver(position.geometry())
            .solve(position, Goal.DISTANCE, Budget.ofNodes(nodes, SearchMonitor.NONE))
            .value();
    assertThat(value)
        .isEqualTo(plies == null ? Value.DRAW : Value.win(outcome.winner().orElseThrow(), plies));
  }

  @Test
  void ranksValuesFromBestToWorst() {
    assertThat(
            List.of(
                Value.win(Mark.O, 1),
                Value.win(Mark.O, 63),
                Value.of(Outcome.O),
                Value.DRAW,
                Value.UNKNOWN,
                Value.of(Outcome.X),
                Value.win(Mark.X, 2)))
        .isSortedAccordingTo(Value.bestFirstFor(Mark.O));
  }

  @Test
  void aFinishedBoardIsWorthItsResult() {
    assertThat(
            new Solver(Geometry.CLASSIC).solve(Boards.board("xxxoo...."), Goal.BEST_CELLS, ample()))
        .isEqualTo(new Solution(Value.of(Outcome.X), Optional.empty(), List.of()));
  }

  @Test
  void anUnprovenValueIsUnknown() {
    Position position = Boards.empty(8, 8, 5);
    Solver solver = new Solver(position.geometry());
    Solution solution =
        solver.solve(position, Goal.BEST_CELLS, Budget.ofTime(Duration.ZERO, SearchMonitor.NONE));
    assertThat(solution.value()).isEqualTo(Value.UNKNOWN);
    assertThat(solution.cell()).isEmpty();
    assertThat(solution.best()).isEmpty();
    Hint hint = solver.hint(position, Budget.ofNodes(10, SearchMonitor.NONE));
    assertThat(hint.value()).isEqualTo(Value.UNKNOWN);
    assertThat(hint.cell()).isIn(Boards.cells(28, 29, 36, 37));
  }

  @Test
  void noTimeLimitIsTooShortForTheClassicBoard() {
    for (Position position : Boards.LIVE) {
      Analysis analysis =
          new Solver(Geometry.CLASSIC)
              .analyze(position, Budget.ofTime(Duration.ZERO, SearchMonitor.NONE));
      assertThat(analysis.options())
          .allMatch(option -> option.value().plies().isPresent() || option.traps().isPresent());
    }
  }

  @Test
  void aCancelledSearchLeavesTheSolverSound() {
    Position position = Boards.empty(7, 4, 4);
    Solver solver = new Solver(position.geometry());
    SearchMonitor cancel =
        nodes -> {
          throw new Refusal("Cancelled");
        };
    assertThatThrownBy(
            () -> solver.solve(position, Goal.OUTCOME, Budget.ofNodes(Long.MAX_VALUE, cancel)))
        .hasMessage("Cancelled");
    Budget aDay = Budget.ofTime(Duration.ofDays(1), SearchMonitor.NONE);
    assertThat(solver.solve(position, Goal.OUTCOME, aDay).value()).isEqualTo(Value.DRAW);
  }

  private static void assertNothingProvenIsHeldBack(Analysis analysis, Position position) {
    Value top = analysis.options().get(0).value();
    if (analysis.value().isExact()
        || analysis.options().stream().allMatch(option -> option.value().isExact())) {
      assertThat(analysis.best()).isNotEmpty();
    }
    if (analysis.best().isEmpty()) {
      assertThat(analysis.guesses()).hasSizeBetween(1, 3).isSubsetOf(Minimax.allowed(position));
    }
    if (top.outcome() == Outcome.winFor(position.turn())) {
      assertThat(analysis.value().outcome()).isEqualTo(top.outcome());
    }
  }

  private static OptionalInt traps(Minimax minimax, Position position, Cell cell) {
    Stream<Value> replies =
        position.after(cell).stream()
            .flatMap(
                next ->
                    Cell.allIn(next.board().free()).stream()
                        .map(reply -> minimax.value(next, reply)));
    return minimax.value(position, cell).equals(Value.DRAW)
        ? OptionalInt.of((int) replies.filter(value -> value.isWinFor(position.turn())).count())
        : OptionalInt.empty();
  }

  private static void assertNoGuess(Value claimed, Value truth) {
    assertThat(claimed.outcome()).isIn(Outcome.UNKNOWN, truth.outcome());
    if (claimed.isExact()) {
      assertThat(claimed).isEqualTo(truth);
    }
  }

  private static void assertAgrees(Solver solver, Minimax minimax, Position position) {
    Board board = position.board();
    Value value = minimax.value(position);
    assertThat(solver.solve(position, Goal.OUTCOME, ample()).value().outcome())
        .as("%s", board)
        .isEqualTo(value.outcome());

    Solution solution = solver.solve(position, Goal.BEST_CELLS, ample());
    assertThat(solution.value()).as("%s", board).isEqualTo(value);
    assertThat(solution.best())
        .as("%s", board)
        .isEqualTo(minimax.best(position))
        .contains(solution.cell().orElseThrow());
    Cell hint = solver.hint(position, ample()).cell();
    assertThat(hint).isIn(solution.best()).isIn(Minimax.allowed(position));

    Analysis analysis = solver.analyze(position, ample());
    assertThat(analysis.value()).isEqualTo(value);
    assertThat(analysis.best()).isEqualTo(solution.best());
    assertThat(analysis.options())
        .as("%s", board)
        .hasSize(board.freeCount())
        .allMatch(option -> option.value().equals(minimax.value(position, option.cell())))
        .startsWith(
            analysis.options().stream()
                .filter(option -> option.value().equals(value))
                .toArray(Analysis.Option[]::new));
    assertThat(analysis.guesses()).isEmpty();
    assertThat(analysis.options())
        .allMatch(option -> option.traps().equals(traps(minimax, position, option.cell())));
    assertThat(traps(minimax, position, hint))
        .isEqualTo(analysis.ranked(position.turn()).get(0).traps());
    assertThat(analysis.line()).hasSize(value.plies().orElse(board.freeCount()));
    for (Move move : analysis.line()) {
      assertThat(move.cell()).isIn(minimax.best(Position.of(board)));
      board = board.with(move.mark(), move.cell());
    }
  }
}
