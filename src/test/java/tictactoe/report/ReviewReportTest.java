package tictactoe.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.engine.Budget;
import tictactoe.engine.Outcome;
import tictactoe.engine.Reason;
import tictactoe.engine.Review;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solver;
import tictactoe.engine.Value;
import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.game.Settings;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;

class ReviewReportTest {
  @Test
  void aValueThatChangesAcrossUnjudgedMovesShowsAMistakeAmongThem() {
    List<Outcome> values =
        List.of(Outcome.DRAW, Outcome.DRAW, Outcome.UNKNOWN, Outcome.UNKNOWN, Outcome.X);
    List<Review.Step> steps =
        IntStream.range(0, 4)
            .mapToObj(
                i ->
                    new Review.Step(
                        new Move(i % 2 == 0 ? Mark.X : Mark.O, new Cell(i + 1)),
                        Value.of(values.get(i)),
                        Value.of(values.get(i + 1)),
                        List.of(),
                        Optional.empty(),
                        new Reason(Mark.O, List.of())))
            .toList();
    assertThat(
            new ReviewReport(
                    game(Boards.board("........."), Boards.cells(1, 2, 3, 4)),
                    new Review(steps, List.of()))
                .text(Style.PLAIN, 80))
        .doesNotContain("No mistakes")
        .containsIgnoringWhitespaces("3 moves not judged", "O made a mistake among moves 2 to 4");
  }

  @Test
  void aWinIsShownFromTheFirstMoveAfterWhichItIsProven() {
    Board start = Board.empty(Geometry.of(8, 8));
    List<Cell> cells = Boards.cells(1, 28, 2, 29, 3, 27, 4, 5, 9, 26, 10, 30);
    Review review =
        new Solver(start.geometry())
            .review(start, cells, Budget.ofNodes(200_000, SearchMonitor.NONE));

    assertThat(new ReviewReport(game(start, cells), review).text(Style.PLAIN, 80))
        .contains("unknown", "O's win is proven after move 9, X 9. By force: O 26, X ");
  }

  @Test
  void facingTwoThreatsNoMoveIsAMissedBlock() {
    Board start = Boards.board("xo.xx...o");
    Review review =
        new Solver(Geometry.CLASSIC)
            .review(start, Boards.cells(3), Budget.ofNodes(10_000, SearchMonitor.NONE));
    assertThat(new ReviewReport(game(start, Boards.cells(3)), review).text(Style.PLAIN, 80))
        .contains("No mistakes.", "lost before move 1: with best play X wins")
        .doesNotContainIgnoringCase("missed");
  }

  private static GameState game(Board start, List<Cell> cells) {
    GameState game = GameState.startingFrom(start, Settings.DEFAULT, Score.NONE);
    for (Cell cell : cells) {
      game = game.play(cell, false);
    }
    return game;
  }
}
