package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.Boards.board;
import static tictactoe.Boards.position;

import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.Minimax;

class PositionTest {
  @Test
  void noFinishedOrUnreachableBoardIsAPosition() {
    Boards.ALL.stream()
        .filter(board -> board.verdict().turn().isEmpty())
        .forEach(
            board ->
                assertThatThrownBy(() -> Position.of(board))
                    .isInstanceOf(Refusal.class)
                    .hasMessageStartingWith(
                        board.verdict().isReachable() ? "The game is over" : "No game reaches"));
  }

  @Test
  void aWinOnTheNinthMoveIsAWin() {
    assertThat(position("xoxoxoox.").play(new Cell(9)).verdict().result()).isEqualTo(Result.X);
  }

  @Test
  void aTakenCellIsRefusedWithTheWayOut() {
    assertThatThrownBy(() -> position("xoxo.ox.x").play(new Cell(2)))
        .isInstanceOf(Refusal.class)
        .hasMessage("Cell 2 is taken by O; choose a free cell: 5 8.");
    assertThatThrownBy(() -> board("xoxxoooxx").with(Mark.O, new Cell(1)))
        .hasMessageEndingWith("the board is full.");
    assertThatThrownBy(() -> Boards.empty(4, 4, 4).play(new Cell(1)).with(Mark.O, new Cell(1)))
        .hasMessageEndingWith("choose a free cell.");
  }

  @Test
  void aBoardHoldsNeitherOverlappingNorStrayMarks() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Board(Geometry.CLASSIC, 1, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> new Board(Geometry.CLASSIC, 0, 1 << 9));
    assertThatIllegalArgumentException().isThrownBy(() -> new Cell(65));
  }

  @Test
  void aDeadDrawIsAPositionFromWhichNoGameIsWon() {
    for (Position position : Boards.LIVE) {
      assertThat(position.isDeadDraw())
          .as("%s", position.board())
          .isEqualTo(!anyGameIsWon(position));
    }
  }

  private static boolean anyGameIsWon(Position position) {
    return Cell.allIn(position.board().free()).stream()
        .anyMatch(
            cell ->
                Minimax.completesLine(position.board(), position.turn(), cell)
                    || position.after(cell).filter(PositionTest::anyGameIsWon).isPresent());
  }
}
