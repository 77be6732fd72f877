package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Fuzz;
import tictactoe.Program;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;

class MoveNotationTest {
  private static final MoveNotation CLASSIC = new MoveNotation(Geometry.CLASSIC, false);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5 1 9",
        "5,1,9",
        "[5, 1, 9]",
        "(5, 1, 9)",
        "b2 A1 c3",
        "(2,2) (1,1) (3,3)",
        "[[2,2],[1,1],[3,3]]",
        "[2, 2] [1, 1] [3, 3]",
        "[('2', '2'), ('1', '1'), ('3', '3')]",
        "2-2 1-1 3-3",
        "X 5, O 1, X 9.",
        "x5 o:1 X(3,3)",
        "519",
        "'519'",
        "5.0;1.0e+00;9",
        "5,1,9,,?,NA,---",
        "5:1:9",
        "5,1 9",
        "(X5 O1) (X9)",
        "[('X', 5), ('O', 1), ('X', 9)]",
        "[\"2,2\", \"1,1\", \"3,3\"]",
        "2,2 1,1 3,3",
        "2, 2; 1, 1; 3, 3",
        "22 11 33",
        "05 01 09",
        "1. b2 a1 2. c3",
        "1.b2 a1 2.c3",
        "1) (2, 2) 2) (1, 1) 3) (3, 3)",
        "1:5 2:1 3:9",
        "7: 5 1 9",
        "1. b2 a1 2. c3 *",
        "5 1 9 NA 1/2-1/2",
        "5 1 9 0-1",
        "5 -> 1 => 9"
      })
  void readsEachSpelling(String text) {
    assertThat(cells(CLASSIC, text)).containsExactly(5, 1, 9);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5 1 q",
        "5 ? 9",
        "5,,9",
        ",5",
        "['5', '', '9']",
        "5-1-9",
        "[5, 1",
        "X 5, X 1",
        "O 5",
        "X 5, O",
        "2. 5 1. 1",
        "[5. 1. 9.]",
        "2:2 3:3",
        "[[1,2,2],[2,1,1]]",
        "5 ... 1"
      })
  void refusesWhatIsNoList(String text) {
    assertThat(Program.ask("moves " + text).get(0).has("error")).isTrue();
  }

  @Test
  void theListsOwnBracketsMakeNoCell() {
    assertThat(cells(CLASSIC, "[2, 3]")).containsExactly(2, 3);
    assertThat(cells(CLASSIC, "[[2, 3]]")).containsExactly(6);
    assertThat(cells(CLASSIC, "(2, 3)")).containsExactly(6);
  }

  @Test
  void aCellOffTheBoardIsStillAMove() {
    assertThat(cells(CLASSIC, "5 10 0 -1 d1 (4,1)")).containsExactly(5, 0, 0, 0, 0, 0);
  }

  @Test
  void digitsRunTogetherOnlyWhereEachCellHasOne() {
    assertThat(cells(new MoveNotation(Geometry.CLASSIC, true), "408")).containsExactly(5, 1, 9);
    assertThat(cells(new MoveNotation(Geometry.of(4, 4), false), "12")).containsExactly(12);
  }

  @Test
  void anItemIsNeverSplit() {
    assertThat(cells(CLASSIC, "['2,3']")).containsExactly(6);
    assertThat(cells(CLASSIC, "5,2,resign")).containsExactly(5, 2, 0);
    assertThat(cells(new MoveNotation(Geometry.CLASSIC, true), "X11 O00")).containsExactly(5, 1);
    assertThat(cells(new MoveNotation(Geometry.of(4, 4), false), "11 12")).containsExactly(11, 12);
  }

  @Test
  void onTheWidestBoardsOIsAColumn() {
    assertThat(cells(new MoveNotation(Geometry.of(4, 16), false), "o1 O 2")).containsExactly(15, 2);
  }

  @Property(tries = 1000, seed = "21")
  void anyTextIsReadOrRefusedInPlainWords(@ForAll("text") String text) {
    Throwable thrown = catchThrowable(() -> CLASSIC.parse(text));
    assertThat(
            thrown == null || (thrown instanceof BadText && Fuzz.isFitToShow(thrown.getMessage())))
        .as(text)
        .isTrue();
  }

  @Provide
  Arbitrary<String> text() {
    return Fuzz.textWith(
        "5", "1.0", "b2", "X", "o", "[", "]", "2-2", "e+99", "NA", "1.", "2)", ":", "->");
  }

  /** A cell off the board is 0. */
  private static List<Integer> cells(MoveNotation notation, String text) {
    return notation.parse(text).stream()
        .map(step -> step.cell().map(Cell::number).orElse(0))
        .toList();
  }
}
