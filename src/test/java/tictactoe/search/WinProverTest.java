package tictactoe.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.Search.Answer;

class WinProverTest {
  @Test
  void agreesWithMinimaxAfterEveryClassicOpening() {
    Minimax minimax = new Minimax();
    Boards.LIVE.stream()
        .filter(position -> position.board().freeCount() < 9)
        .forEach(position -> assertAgrees(position, minimax));
  }

  @Property(tries = 300, seed = "5")
  void agreesWithMinimaxOnAnyShape(@ForAll long seed) {
    Random random = new Random(seed);
    Optional<Position> found =
        Boards.randomPosition(Boards.randomGeometry(random), 6 + random.nextInt(5), random);
    Assume.that(found.filter(position -> position.opponentMarks() != 0).isPresent());
    assertAgrees(found.get(), new Minimax());
  }

  @ParameterizedTest
  @CsvSource({"4, 9, 4, 32", "5, 6, 4, 27", "7, 8, 5, 38", "8, 8, 5, 40", "5, 12, 5, 38"})
  void agreesWithSearchOnOpenBoards(int rows, int columns, int inARow, int free) {
    Geometry geometry = Geometry.of(rows, columns, inARow);
    assertThat(
            OpenBoards.answersCheckedBySearch(
                new WinProver(geometry, Memory.FIXED), geometry, free))
        .isGreaterThan(20);
  }

  @Test
  void aCentreThatDoesNotWinProvesNothingOfTheEmptyBoard() {
    Position empty = Boards.empty(4, 5, 4);
    assertThat(
            new WinProver(empty.geometry(), Memory.FIXED).ask(empty, Mark.X, Allowance.UNLIMITED))
        .isEqualTo(Answer.UNDECIDED);
  }

  /** A cut-off that goes too far shows as fewer nodes, and often as nothing else. */
  @Test
  void winsFourByNineInExactlySoManyNodes() {
    Position empty = Boards.empty(4, 9, 4);
    CountedNodes nodes = new CountedNodes(Long.MAX_VALUE);
    assertThat(new WinProver(empty.geometry(), Memory.FIXED).ask(empty, Mark.X, nodes))
        .isEqualTo(Answer.SUCCEEDS);
    assertThat(nodes.taken()).isEqualTo(738_582);
  }

  private static void assertAgrees(Position position, Minimax minimax) {
    WinProver prover = new WinProver(position.geometry(), Memory.FIXED);
    for (Mark attacker : Mark.values()) {
      boolean wins = minimax.value(position).isWinFor(attacker);
      boolean succeeds = wins == (attacker == position.turn());
      assertThat(prover.ask(position, attacker, Allowance.UNLIMITED))
          .as("%s attacks in %s", attacker, position.board())
          .isEqualTo(succeeds ? Answer.SUCCEEDS : Answer.FAILS);
      if (succeeds) {
        assertThat(minimax.value(position, Cell.firstIn(prover.move())).isWinFor(attacker))
            .isEqualTo(wins);
      }
    }
  }
}
