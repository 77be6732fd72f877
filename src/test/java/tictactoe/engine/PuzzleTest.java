package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

class PuzzleTest {
  private final Minimax minimax = new Minimax();

  @ParameterizedTest
  @CsvSource({"3, 3, 1", "3, 3, 2", "3, 3, 3", "3, 4, 3"})
  void aPuzzleIsWonInJustThatManyMovesAndNotByEveryMove(int rows, int columns, int winsIn) {
    Set<Board> boards = new HashSet<>();
    for (int seed = 0; seed < 40; seed++) {
      Position puzzle = find(Boards.empty(rows, columns, 3), winsIn, seed).orElseThrow();
      assertThat(minimax.value(puzzle)).isEqualTo(Value.win(puzzle.turn(), 2 * winsIn - 1));
      assertThat(Cell.allIn(puzzle.board().free()))
          .anyMatch(cell -> !minimax.value(puzzle, cell).isWinFor(puzzle.turn()));
      boards.add(puzzle.board());
    }
    assertThat(boards).hasSizeGreaterThan(15);
  }

  @Test
  void aSeedGivesTheSamePuzzleOnALargeBoard() {
    Position start = Boards.empty(8, 8, 5);
    Position puzzle = find(start, 4, 1).orElseThrow();
    assertThat(find(start, 4, 1).orElseThrow().board()).isEqualTo(puzzle.board());
    assertThat(
            new Solver(start.geometry()).solve(puzzle, Goal.DISTANCE, SolverTest.ample()).value())
        .isEqualTo(Value.win(puzzle.turn(), 7));
  }

  @Test
  void theSearchEndsWhereThereIsNone() {
    assertThat(find(Boards.empty(3, 3, 3), 4, 0)).isEmpty();
    assertThat(find(Boards.empty(8, 8, 5), 999_999_999, 0)).isEmpty();
    assertThat(find(Boards.empty(2, 2, 2), 1, 0)).isEmpty();
  }

  private static Optional<Position> find(Position start, int winsIn, long seed) {
    return new Solver(start.geometry()).puzzle(start, winsIn, seed, SolverTest.ample());
  }
}
