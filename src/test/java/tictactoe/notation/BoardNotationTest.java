package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.rules.Geometry.CLASSIC;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Boards;
import tictactoe.Fuzz;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

class BoardNotationTest {
  @Test
  void everyBoardReadsBackInEveryStyle() {
    for (Board board : Boards.all(Geometry.CLASSIC).toList()) {
      String text = BoardNotation.format(board);
      String list = String.join(",", text.split(""));
      for (String typed :
          List.of(
              text,
              text.replace('.', '-'),
              list,
              list.replace(".", ""),
              "[" + list.replace(".", "null") + "]")) {
        assertThat(BoardNotation.parse(typed, CLASSIC)).as(typed).isEqualTo(board);
      }
    }
  }

  @Property(tries = 200, seed = "8")
  void theLargestBoardsReadBack(@ForAll long xs, @ForAll long os) {
    Board board = new Board(Geometry.of(8, 8), xs, os & ~xs);
    assertThat(BoardNotation.parse(BoardNotation.format(board), board.geometry())).isEqualTo(board);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "O_X ___ XO_",
        "o b x | b b b | x o b",
        "o.x;...;xo.;",
        "/o.x.../xo./",
        "o/./x/./././x/o/.",
        "o/./x ././. x/o/.",
        "o.x\u2026xo.",
        "\u201co.x\u00a0...\u00a0xo.\u201d",
        "o,,x/,,/x,o,",
        "o,.,x,/.,.,.,/x,o,.",
        "['O', None, 'X', None, None, None, 'X', 'O', None]",
        "[[\"o\",\" \",\"x\"],[\"\",\"\",\"\"],[\"x\",\"o\",\"\"]]",
        "c('o', NA, 'x', NA, NA, NA, 'x', 'o', NA)",
        "[1] \"o\" NA \"x\" NA NA NA \"x\" \"o\" NA"
      })
  void readsBoardsAsPeopleWriteThem(String typed) {
    assertThat(BoardNotation.parse(typed, CLASSIC)).isEqualTo(Boards.board("o.x...xo."));
  }

  @ParameterizedTest
  @CsvSource({
    "x, 'Found 1 cell, but a 3x3 board needs 9'",
    "o.x...xo.., 'Found 10 cells, but a 3x3 board needs 9'",
    "xx/ooo/x..., give each row 3 cells",
    "0.x...x0., Digits in a board are ambiguous",
    "o.x.?.xo., '''?'' is not a cell'"
  })
  void namesWhatIsWrong(String typed, String cause) {
    assertThatThrownBy(() -> BoardNotation.parse(typed, CLASSIC))
        .isInstanceOf(BadText.class)
        .hasMessageContaining(cause);
  }

  @Test
  void readsOneCell() {
    assertThat(BoardNotation.parseContent("'X'")).contains(Mark.X);
    assertThat(BoardNotation.parseContent("o")).contains(Mark.O);
    assertThat(BoardNotation.parseContent("NA")).isEmpty();
    assertThatThrownBy(() -> BoardNotation.parseContent("xo"))
        .hasMessageContaining("is not a mark");
  }

  @Property(tries = 2000, seed = "9")
  void anyTextIsABoardOrIsRefusedClearly(@ForAll("text") String text) {
    try {
      assertThat(BoardNotation.format(BoardNotation.parse(text, CLASSIC))).matches("[xo.]{9}");
    } catch (BadText refusal) {
      assertThat(refusal.getMessage()).matches(Fuzz::isFitToShow);
    }
  }

  @Provide
  Arbitrary<String> text() {
    return Fuzz.textWith("x", "O", ".", "null", "n", "/", "c(", "xo.");
  }
}
