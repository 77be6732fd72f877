package tictactoe.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.engine.Budget;
import tictactoe.engine.Outcome;
import tictactoe.engine.Review;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solver;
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
                        values.get(i),
                        values.get(i + 1),
                        List.of()))
            .toList();
    assertThat(new ReviewReport(Boards.board("xoxo....."), new Review(steps)).text(Style.PLAIN))
        .doesNotContain("No mistakes")
        .containsIgnoringWhitespaces("3 moves not judged", "O made a mistake among moves 2 to 4");
  }

  @Test
  void facingTwoThreatsNoMoveIsAMissedBlock() {
    Board start = Boards.board("xo.xx...o");
    Review review =
        new Solver(Geometry.CLASSIC)
            .review(start, Boards.cells(3), Budget.ofNodes(10_000, SearchMonitor.NONE));
    assertThat(new ReviewReport(start.with(Mark.O, new Cell(3)), review).text(Style.PLAIN))
        .endsWith("No mistakes.")
        .doesNotContainIgnoringCase("missed");
  }
}
