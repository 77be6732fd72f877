package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Move;
import tictactoe.rules.Position;

class ReviewTest {
  private static final Minimax MINIMAX = new Minimax();

  @Property(tries = 500, seed = "7")
  void agreesWithMinimaxOnRandomGames(@ForAll long seed) {
    Random random = new Random(seed);
    Board start =
        Boards.LIVE.get(random.nextBoolean() ? 0 : random.nextInt(Boards.LIVE.size())).board();
    List<Review.Step> steps = new ArrayList<>();
    Board board = start;
    while (board.verdict().turn().isPresent() && random.nextInt(10) > 0) {
      Position position = Position.of(board);
      Cell cell = Cell.allIn(board.free()).get(random.nextInt(board.freeCount()));
      steps.add(
          new Review.Step(
              new Move(position.turn(), cell),
              MINIMAX.value(position),
              MINIMAX.value(position, cell),
              MINIMAX.best(position),
              Optional.empty(),
              new Reason(position.turn().other(), List.of())));
      board = position.play(cell);
    }
    List<Cell> cells = steps.stream().map(step -> step.move().cell()).toList();

    Review review =
        new Solver(Geometry.CLASSIC)
            .review(start, cells, Budget.ofTime(Duration.ZERO, SearchMonitor.NONE));

    assertThat(review.steps())
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("missed", "reason")
        .isEqualTo(steps)
        .allMatch(step -> step.mistake().orElseThrow() == (step.before() != step.after()));
    int decisive = review.decisiveStep();
    if (decisive >= 0 && steps.get(decisive).after().winner().isPresent()) {
      Board line = start;
      for (Cell cell : cells.subList(0, decisive + 1)) {
        line = Position.of(line).play(cell);
      }
      for (Move move : review.winningLine()) {
        assertThat(MINIMAX.best(Position.of(line))).contains(move.cell());
        line = Position.of(line).play(move.cell());
      }
      assertThat(Outcome.of(line.verdict().result())).isEqualTo(steps.get(decisive).after());
    }
  }

  @Test
  void noBlockIsMissedAgainstTwoThreats() {
    Review review =
        new Solver(Geometry.CLASSIC)
            .review(
                Board.empty(Geometry.CLASSIC), Boards.cells(1, 2, 5, 3, 7, 8), SolverTest.ample());
    assertThat(review.steps().get(5).missed()).isEmpty();
  }

  @Test
  void marksAMissedBlockAndAMissedWinWhereTheValueStays() {
    List<Review.Step> steps =
        new Solver(Geometry.CLASSIC)
            .review(
                Board.empty(Geometry.CLASSIC),
                Boards.cells(1, 2, 5, 3, 7, 4, 9),
                SolverTest.ample())
            .steps();
    assertThat(steps)
        .extracting(step -> step.missed().orElse(null))
        .containsExactly(null, null, null, Review.Miss.BLOCK, Review.Miss.WIN, null, null);
    assertThat(steps)
        .filteredOn(step -> step.mistake().orElseThrow())
        .containsExactly(steps.get(1));
  }

  @Test
  void anUnprovenOpeningDoesNotHideALaterMistake() {
    Position start = Boards.empty(8, 8, 5);
    List<Cell> cells = Boards.cells(27, 1, 28, 8, 29, 57, 30, 64, 2);
    List<Review.Step> steps =
        new Solver(start.geometry())
            .review(start.board(), cells, Budget.ofNodes(100_000, SearchMonitor.NONE))
            .steps();
    assertThat(steps.get(0).mistake()).isEmpty();
    assertThat(steps.get(8).best()).isEqualTo(Boards.cells(26, 31));
  }
}
