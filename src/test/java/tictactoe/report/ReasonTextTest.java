package tictactoe.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.engine.Budget;
import tictactoe.engine.Hint;
import tictactoe.engine.Remark;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solver;
import tictactoe.rules.Geometry;

class ReasonTextTest {
  @Test
  void everyKindOfRemarkHasWords() {
    assertThat(ReasonText.WORDS.keySet())
        .containsExactlyInAnyOrder(Remark.class.getPermittedSubclasses());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ....x.... | it holds the draw, while 2, 4, 6 and 8 lose
          xoxxo.ox. | every move draws
          xo..x.... | every move loses, and X threatens 9; this one holds out longest
          """)
  void aHintArguesForItsMove(String board, String words) {
    Hint hint =
        new Solver(Geometry.CLASSIC)
            .hint(Boards.position(board), Budget.ofNodes(100_000, SearchMonitor.NONE));
    assertThat(ReasonText.clause(hint.reason())).endsWith(words);
  }
}
