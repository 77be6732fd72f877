package tictactoe.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.engine.Budget;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solver;
import tictactoe.grading.Grading.Grade;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;

class GradingTest {
  private final Minimax minimax = new Minimax();

  @Test
  void everyAnswerInEveryClassicPositionIsGradedAsMinimaxWould() {
    Solver solver = new Solver(Geometry.CLASSIC);
    for (Position position : Boards.LIVE) {
      List<Cell> allowed = Minimax.allowed(position);
      List<Cell> sound =
          Cell.allIn(position.board().free()).stream()
              .filter(cell -> allowed.contains(cell) || minimax.best(position).contains(cell))
              .filter(
                  cell ->
                      minimax.value(position, cell).outcome() == minimax.value(position).outcome())
              .toList();
      for (Cell cell : Cell.allIn(Geometry.CLASSIC.allCells())) {
        assertThat(Grading.classic(position, Optional.of(cell)))
            .isEqualTo(expected(position, cell, allowed));
        assertThat(
                Grading.perfect(
                    position,
                    Optional.of(cell),
                    solver,
                    Budget.ofNodes(Long.MAX_VALUE, SearchMonitor.NONE)))
            .isEqualTo(expected(position, cell, sound));
      }
    }
  }

  @Test
  void aMoveThatIsNotProvenDoesNotFail() {
    Position position = Boards.empty(8, 8, 5);
    assertThat(
            Grading.perfect(
                    position,
                    Optional.of(new Cell(1)),
                    new Solver(position.geometry()),
                    Budget.ofNodes(100, SearchMonitor.NONE))
                .grade())
        .isEqualTo(Grade.UNPROVEN);
  }

  private static Grading expected(Position position, Cell cell, List<Cell> passing) {
    if (passing.contains(cell)) {
      return new Grading(Grade.PASSED, List.of());
    }
    if (!cell.isIn(position.board().free())) {
      return new Grading(Grade.ILLEGAL, passing);
    }
    if (Minimax.allowed(position).contains(cell)) {
      return new Grading(Grade.BLUNDER, passing);
    }
    boolean couldWin = !Minimax.winningCells(position.board(), position.turn()).isEmpty();
    return new Grading(couldWin ? Grade.MISSED_WIN : Grade.MISSED_BLOCK, passing);
  }
}
