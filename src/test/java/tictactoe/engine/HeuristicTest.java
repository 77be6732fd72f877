package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;
import tictactoe.search.Memory;
import tictactoe.search.Search;

class HeuristicTest {
  @Test
  void stopsAnOpenThree() {
    String cells = "o......o" + ".".repeat(16) + "..xxx..." + ".".repeat(32);
    assertThat(guess(Position.of(Boards.board(Geometry.of(8, 8, 5), cells))))
        .isIn(Boards.cells(26, 30));
  }

  /** On boards this small, every win and every loss is within its sight. */
  @Test
  void givesNothingAwayInAnyClassicPosition() {
    Minimax minimax = new Minimax();
    for (Position position : Boards.LIVE) {
      if (new Tactics(position).wins() == 0) {
        assertThat(minimax.value(position, guess(position)).outcome())
            .as("%s", position.board())
            .isEqualTo(minimax.value(position).outcome());
      }
    }
  }

  private static Cell guess(Position position) {
    List<Cell> cells = Minimax.allowed(position);
    return Heuristic.choose(position, cells, new Search(position.geometry(), Memory.FIXED));
  }
}
