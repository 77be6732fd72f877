package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;

class ReasonTest {
  private final Minimax minimax = new Minimax();
  private final RemarkTruth truth = new RemarkTruth(minimax);

  @Test
  void everyRemarkIsTrueInEveryClassicPosition() {
    Boards.LIVE.forEach(this::assertRemarksAreTrue);
  }

  @Property(tries = 60, seed = "6")
  void everyRemarkIsTrueWhenTheSearchIsCutShort(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry geometry = Boards.randomGeometry(random);
    Optional<Position> position = Boards.randomPosition(geometry, 9, random);
    Assume.that(position.isPresent());
    Budget little = Budget.ofNodes(1 + random.nextInt(200), SearchMonitor.NONE);
    for (Analysis.Option option : new Solver(geometry).analyze(position.get(), little).options()) {
      assertThat(option.reason().remarks())
          .isNotEmpty()
          .allMatch(remark -> truth.isTrue(remark, position.get(), option.cell()));
    }
  }

  @Property(tries = 150, seed = "5")
  void everyRemarkIsTrueOnAnyShape(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry geometry = Boards.randomGeometry(random);
    Boards.randomPosition(geometry, 9, random).ifPresent(this::assertRemarksAreTrue);
  }

  @Test
  void explainsTheOppositeCornersTrap() {
    assertThat(remarks("x...o...x", 3))
        .containsExactly(
            new Remark.Threatens(new Cell(7)), new Remark.BlockForks(Boards.cells(4, 8)));
    assertThat(remarks("x...o...x", 2))
        .containsExactly(new Remark.Threatens(new Cell(8)), new Remark.DelaysFork());
  }

  @Test
  void namesAForkThatIsMadeOrPrepared() {
    assertThat(remarks("xo..x...o", 7)).containsExactly(new Remark.Forks(Boards.cells(3, 4)));
    assertThat(remarks("xo.......", 5))
        .containsExactly(
            new Remark.Threatens(new Cell(9)), new Remark.ForksAfterBlock(Boards.cells(4, 7)));
  }

  @Test
  void aLineOfBestPlayHasTheDefenceThatAPlayerWouldTry() {
    Position position = Position.of(Boards.board(Geometry.of(4, 4, 3), ".....x.........."));
    assertThat(new Solver(position.geometry()).hint(position, SolverTest.ample()).cell())
        .isIn(Boards.cells(7, 10, 11));
  }

  @Test
  void aHintAmongEqualDrawsIsNoFarCorner() {
    Position position =
        Position.of(Boards.empty(7, 7, 5).after(new Cell(25)).orElseThrow().play(new Cell(17)));
    Hint hint =
        new Solver(position.geometry()).hint(position, Budget.ofNodes(300_000, SearchMonitor.NONE));
    assertThat(hint.value()).isEqualTo(Value.DRAW);
    assertThat(hint.cell()).isIn(Boards.cells(18, 19, 24, 26, 31, 32, 33));
  }

  @Property(tries = 60, seed = "7")
  void anAnalysisKnowsWhatSolveKnowsAndCallsNoWinAGuess(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = Boards.randomPosition(Geometry.of(5, 6, 4), 27, random).orElseThrow();
    long nodes = 1L << random.nextInt(13);
    Value solved =
        new Solver(position.geometry())
            .solve(position, Goal.DISTANCE, Budget.ofNodes(nodes, SearchMonitor.NONE))
            .value();
    Analysis analysis =
        new Solver(position.geometry())
            .analyze(position, Budget.ofNodes(nodes, SearchMonitor.NONE));
    assertThat(solved).isIn(analysis.value(), Value.of(analysis.value().outcome()), Value.UNKNOWN);
    assertThat(analysis.value().isWinFor(position.turn()) && !analysis.guesses().isEmpty())
        .isFalse();
  }

  private static List<Remark> remarks(String board, int cell) {
    return new Solver(Geometry.CLASSIC)
        .analyze(Boards.position(board), SolverTest.ample()).options().stream()
            .filter(option -> option.cell().number() == cell)
            .findFirst()
            .orElseThrow()
            .reason()
            .remarks();
  }

  private void assertRemarksAreTrue(Position position) {
    Solver solver = new Solver(position.geometry());
    Board board = position.board();
    for (Analysis.Option option : solver.analyze(position, SolverTest.ample()).options()) {
      Cell cell = option.cell();
      assertExplains(option.reason(), position, cell);
      assertExplains(
          solver.review(board, List.of(cell), SolverTest.ample()).steps().get(0).reason(),
          position,
          cell);
    }
    Hint hint = solver.hint(position, SolverTest.ample());
    assertThat(hint.reason().remarks())
        .as("the hint on %s", board)
        .isNotEmpty()
        .noneMatch(Remark::isDrawback)
        .noneMatch(
            remark ->
                remark instanceof Remark.Traps traps && traps.losing() == 0 && traps.replies() > 0)
        .allMatch(remark -> truth.isTrue(remark, position, hint.cell()));
  }

  private void assertExplains(Reason reason, Position position, Cell cell) {
    List<Remark> remarks = reason.remarks();
    assertThat(remarks)
        .as("%s at %s", position.board(), cell)
        .isNotEmpty()
        .allMatch(remark -> truth.isTrue(remark, position, cell));
    assertThat(remarks.get(remarks.size() - 1).getClass())
        .as("what decides %s at %s", position.board(), cell)
        .isIn(deciding(position, cell));
  }

  private List<Class<?>> deciding(Position position, Cell cell) {
    Value value = minimax.value(position, cell);
    if (value.isWinFor(position.turn())) {
      return List.of(
          Remark.Wins.class,
          Remark.Forks.class,
          Remark.ForksAfterBlock.class,
          Remark.WinsByForce.class);
    } else if (!value.equals(Value.DRAW)) {
      return List.of(
          Remark.LetsWin.class,
          Remark.LetsFork.class,
          Remark.BlockForks.class,
          Remark.LosesByForce.class);
    } else if (minimax.value(position).isWinFor(position.turn())) {
      return List.of(Remark.BlockDraws.class, Remark.LetsDraw.class, Remark.Traps.class);
    }
    return minimax.best(position).size() == 1 && position.board().freeCount() > 1
        ? List.of(Remark.OnlyMove.class)
        : List.of(Remark.Traps.class, Remark.DelaysFork.class, Remark.StopsFork.class);
  }
}
