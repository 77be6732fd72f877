package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.Fuzz;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;

class CellNotationTest {
  private static final Geometry WIDE = Geometry.of(3, 4);

  @Test
  void everyCellReadsInEveryForm() {
    for (int number = 1; number <= 12; number++) {
      int row = (number + 3) / 4;
      int column = (number - 1) % 4 + 1;
      for (String typed :
          new String[] {
            "" + number,
            "" + "abcd".charAt(column - 1) + row,
            "" + "ABCD".charAt(column - 1) + row,
            row + " " + column,
            row + "," + column,
            "( " + row + ", " + column + ")"
          }) {
        assertThat(CellNotation.parse(typed, WIDE)).as(typed).isEqualTo(new Cell(number));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0, cells go from 1 to 12",
    "13, cells go from 1 to 12",
    "-1, cells go from 1 to 12",
    "99999999999, cells go from 1 to 12",
    "4 1, rows go from 1 to 3 and columns from 1 to 4",
    "1 5, rows go from 1 to 3",
    "1 0, rows go from 1 to 3",
    "e1, columns go from a to d and rows from 1 to 3",
    "a0, rows from 1 to 3",
    "1 2 3, is not a cell",
    "1.5, is not a cell",
    "q?, is not a cell"
  })
  void namesWhatIsWrong(String typed, String cause) {
    assertThatThrownBy(() -> CellNotation.parse(typed, WIDE))
        .isInstanceOf(BadText.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"10 2 5", "2,5,10", "b1 a2,b3", "[5, 2, 10]", "(1,2) (2, 1) 10"})
  void aListIsASetInOrder(String typed) {
    assertThat(CellNotation.parseAll(typed, WIDE)).isEqualTo(Boards.cells(2, 5, 10));
  }

  @Test
  void aRowAndColumnWithoutBracketsIsNotTakenForOneCellTwice() {
    assertThatThrownBy(() -> CellNotation.parseAll("2,2", WIDE))
        .hasMessageContaining("in brackets");
  }

  @Property(tries = 2000, seed = "10")
  void anyTextIsACellOrIsRefusedClearly(@ForAll("text") String text) {
    try {
      assertThat(CellNotation.parseAll(text, WIDE)).allMatch(cell -> cell.isIn(WIDE.allCells()));
      assertThat(CellNotation.parse(text, WIDE).number()).isBetween(1, 12);
    } catch (BadText refusal) {
      assertThat(refusal.getMessage()).matches(Fuzz::isFitToShow);
    }
  }

  @Provide
  Arbitrary<String> text() {
    return Fuzz.textWith("1", "2", "0", "64", "4294967297", " ");
  }
}
