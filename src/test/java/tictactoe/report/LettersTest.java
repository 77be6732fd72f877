package tictactoe.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Program;
import tictactoe.Prompt;
import tictactoe.notation.CellNotation;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;

/** The letters and row numbers of a large board. */
class LettersTest {
  @TempDir Path home;

  @Test
  void aTerminalGetsThemAndEachMoveBothWays() throws IOException {
    try (Prompt prompt = new Prompt(home, 80)) {
      assertThat(prompt.enter("b2")).startsWith("X plays 5.\n 1 | 2 | 3\n");
      prompt.enter("new --size 3x4");

      assertThat(prompt.enter("c2", "show --compact"))
          .isEqualTo(
              """
              X plays 7 (c2).
                   a    b    c    d
              1    1 |  2 |  3 |  4
                 ----+----+----+----
              2    5 |  6 |  x |  8
                 ----+----+----+----
              3    9 | 10 | 11 | 12
              O to move.
                 a b c d
              1  .|.|.|.
                 -------
              2  .|.|x|.
                 -------
              3  .|.|.|.
              O to move.
              """);
    }
  }

  @Test
  void aHintAndAReviewTellTheMoveBothWaysOnlyOnATerminal() throws IOException {
    String[] lines = {"new --size 4x4", "moves a1 a2 b1 b2 c1", "hint", "c2", "review"};

    assertThat(Prompt.replies(home, lines)).contains("Try 4 (d1): it", "6     O 7 (c2)  X wins");
    assertThat(Program.feed(String.join("\n", lines)).out())
        .contains("Try 4: it", "O 7     X wins");
  }

  @Test
  void aPipeGetsNeither() {
    assertThat(Program.call("--size", "3x4", "c2").out()).startsWith("X plays 7.\n  1 |  2 |");
  }

  @ParameterizedTest
  @CsvSource({"4, 15, true", "4, 16, false", "16, 4, true"})
  void theyAreFaintAndLeftOutWhereTheyWouldNotFit(int rows, int columns, boolean drawn) {
    Board board = Board.empty(Geometry.of(rows, columns));

    String grid = new Grid(board, Optional.empty(), Style.COLOUR, 80).numbered();

    assertThat(grid.contains("\u001b[2ma    b")).isEqualTo(drawn);
    assertThat(grid.lines()).allMatch(line -> Style.width(line) <= 80);
  }

  @ParameterizedTest
  @CsvSource({"8, 8", "4, 16", "16, 4"})
  void eachCellReadsBackFromItsLetterAndRow(int rows, int columns) {
    Geometry geometry = Geometry.of(rows, columns);

    assertThat(Cell.allIn(geometry.allCells()))
        .allMatch(
            it -> CellNotation.parse(CellNotation.lettered(it, geometry), geometry).equals(it));
  }
}
