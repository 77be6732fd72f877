package tictactoe.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;

/** Only five in a row has pairings of very many lines, and no plain search can finish those. */
class PairingTest {
  @ParameterizedTest
  @CsvSource({"7, 7", "6, 8"})
  void aPairingCoversEveryOpenLine(int rows, int columns) {
    Geometry geometry = Geometry.of(rows, columns, 5);
    Pairing pairing = new Pairing(geometry);
    OpenLines lines = new OpenLines(geometry);
    Random random = new Random(6);
    int mostLines = 0;
    for (int i = 0; i < 400; i++) {
      int free = geometry.cellCount() - 2 - random.nextInt(10);
      Position position = Boards.randomPosition(geometry, free, random).orElseThrow();
      lines.survey(position.moverMarks(), position.opponentMarks(), free);
      if (pairing.blocks(lines)) {
        assertThat(pairing.cells() & ~position.board().free()).isZero();
        assertThat(PlainPairing.exists(geometry, position.opponentMarks(), pairing.cells()))
            .as("%s", position.board())
            .isTrue();
        mostLines = Math.max(mostLines, lines.count());
      }
    }
    assertThat(mostLines).as("more lines than an int has bits").isGreaterThan(Integer.SIZE);
  }
}
