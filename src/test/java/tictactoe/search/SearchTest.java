package tictactoe.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;
import tictactoe.search.Search.Answer;

/** Zones and pairings do their work on open boards, where only a limit on depth lets us check. */
class SearchTest {
  @Property(tries = 250, seed = "4")
  void answersAndZonesAgreeWithAPlainDepthLimitedSearch(@ForAll long seed) {
    Random random = new Random(seed);
    int inARow = 3 + random.nextInt(2);
    Geometry geometry = Geometry.of(inARow + random.nextInt(2), 4 + random.nextInt(3), inARow);
    int free = Math.min(geometry.cellCount() - random.nextInt(5), 14 + random.nextInt(6));
    Optional<Position> found = Boards.randomPosition(geometry, free, random);
    Assume.that(found.isPresent());
    assertAgrees(found.get());
  }

  /** Here one refutation stands for its mirror images, so the zone must hold those too. */
  @ParameterizedTest
  @CsvSource({"2, 6, 3", "2, 8, 4", "4, 4, 3"})
  void andSoTheyDoInEverySymmetricOpening(int rows, int columns, int inARow) {
    List<Position> positions = List.of(Boards.empty(rows, columns, inARow));
    for (int marks = 0; marks <= 4; marks++) {
      positions.stream().filter(SearchTest::isSymmetric).forEach(SearchTest::assertAgrees);
      positions =
          positions.stream()
              .flatMap(position -> Cell.allIn(position.board().free()).stream().map(position::play))
              .distinct()
              .map(Position::ifPlayable)
              .flatMap(Optional::stream)
              .toList();
    }
  }

  private static boolean isSymmetric(Position position) {
    return position.geometry().symmetries().stream()
        .anyMatch(symmetry -> symmetry.preserves(position.moverMarks(), position.opponentMarks()));
  }

  private static void assertAgrees(Position position) {
    Search search = new Search(position.geometry(), Memory.FIXED);
    PlainSearch plain = new PlainSearch(position.geometry());
    for (int plies = 1; plies <= Math.min(7, position.board().freeCount()); plies++) {
      boolean succeeds = plain.succeeds(position.moverMarks(), position.opponentMarks(), plies);
      assertThat(search.ask(position, plies, Allowance.UNLIMITED))
          .as("%s in %s plies", position.board(), plies)
          .isEqualTo(succeeds ? Answer.SUCCEEDS : Answer.FAILS);
      if (Minimax.winningCells(position.board(), position.turn()).isEmpty()) {
        long gift = position.board().free() & ~search.zone();
        long mover = position.moverMarks() | (succeeds ? 0 : gift);
        long opponent = position.opponentMarks() | (succeeds ? gift : 0);

        assertThat(plain.succeeds(mover, opponent, plies))
            .as(
                "%s in %s plies, with the cells outside the zone given away",
                position.board(), plies)
            .isEqualTo(succeeds);
      }
    }
  }
}
