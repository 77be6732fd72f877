package tictactoe.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;

class ShortageTest {
  @ParameterizedTest
  @CsvSource({"4, 6, 4, 16", "7, 7, 5, 41", "8, 8, 5, 42", "5, 12, 5, 50", "4, 16, 5, 62"})
  void noShortageMeansAPairingThatNeedsNoInessentialCell(
      int rows, int columns, int inARow, int freeCells) {
    Geometry geometry = Geometry.of(rows, columns, inARow);
    Bundles bundles = new Bundles(geometry, () -> {});
    Shortage shortage = new Shortage(bundles, geometry);
    Random random = new Random(8);
    int pairings = 0;
    for (int i = 0; i < 150; i++) {
      Position position = Boards.randomPosition(geometry, freeCells - i % 4, random).orElseThrow();
      long free = position.board().free();
      bundles.survey(position.moverMarks(), free);
      if (shortage.measure() == 0) {
        pairings++;
        assertThat(PlainPairing.exists(geometry, position.opponentMarks(), free))
            .as("%s", position.board())
            .isTrue();
        for (Cell spare : Cell.allIn(free & ~shortage.essentialCells())) {
          assertThat(PlainPairing.exists(geometry, position.opponentMarks(), free & ~spare.bit()))
              .as("%s without %s", position.board(), spare)
              .isTrue();
        }
      }
    }
    assertThat(pairings).isGreaterThan(5);
  }

  @ParameterizedTest
  @CsvSource({"7, 9, 5, 50", "8, 8, 5, 50", "5, 12, 5, 52", "6, 10, 5, 50"})
  void aPairingWithCutsHasAPairInEveryOpenLine(int rows, int columns, int inARow, int freeCells) {
    Geometry geometry = Geometry.of(rows, columns, inARow);
    Bundles bundles = new Bundles(geometry, () -> {});
    Shortage shortage = new Shortage(bundles, geometry);
    Random random = new Random(9);
    int withCuts = 0;
    for (int i = 0; i < 600; i++) {
      // The defender gets extra marks, which makes pairings common and leaves long bundles.
      Position position = Boards.randomPosition(geometry, freeCells - i % 8, random).orElseThrow();
      long attacker = position.moverMarks() & random.nextLong() & random.nextLong();
      long free = position.board().free();
      bundles.survey(attacker, free);
      if (shortage.measure() == 0) {
        long[] pairs = shortage.pairs();
        withCuts += pairs.length > bundles.count() ? 1 : 0;
        long paired = Arrays.stream(pairs).reduce(0, (all, pair) -> all | pair);
        assertThat(Long.bitCount(paired & free))
            .as("the pairs are disjoint and free")
            .isEqualTo(2 * pairs.length);
        assertThat(Arrays.stream(geometry.lines()).filter(line -> (line & ~(attacker | free)) == 0))
            .allMatch(
                line -> Arrays.stream(pairs).anyMatch(pair -> Long.bitCount(pair & line) == 2));
      }
    }
    assertThat(withCuts).isGreaterThan(5);
  }
}
