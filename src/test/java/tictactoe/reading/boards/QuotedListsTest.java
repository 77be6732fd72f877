package tictactoe.reading.boards;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.feed;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Program.Run;

/** A separator may split what stands in quotes, but no board is cut out of it. */
class QuotedListsTest {
  private static final String FOUR_BY_FOUR =
      """
      id,state
      7,"[1, 2, 0, 0, 1, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]"
      8,"[0, 0, 1, 2, 0, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0]"
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
          --marks 1,2,0               ! 7,"[1, 2, 0, 1, 2, 0, 0, 0, 1, 2, 0]"
          --marks 1,2,0 --column 2    ! 7,"[1, 2, 0, 1, 2, 0, 0, 0, 1, 2, 0]"
          --marks 1,2,0 --column 2-10 ! 7,"[1, 2, 0, 1, 2, 0, 0, 0, 1, 2, 0]"
          --marks 1,2,0               ! 7,"[1  2  0  1  2  0  0  0  1  2  0]",ann
          --marks 1,2,0               ! 7;"[1,2,0,1,2,0,0,0,1,2,0]"
          --marks 1,2,0               ! 7,"1|2|0|1|2|0|0|0|1|2"
          --marks 1,2,0               ! 7;"[""2"", ""0"", ""0"", ""0"", ""0"", ""0"", ""1"", ""2"", ""1"", ""0"", ""0""]";"a c"
          ``                          ! "a b" id="7" state="x o . x o . . . x o"
          ``                          ! 7,"[""x"", ""o"", ""."", ""x"", ""o"", ""."", ""."", ""."", ""x"", ""o"", "".""]"
          """)
  void aLongerListGivesNoBoard(String options, String row) {
    Run run = feed("id,state\n" + row, "judge - " + options);

    assertThat(run.out()).isEmpty();
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void largerBoardsAreOfferedTheirSizeAndNoColumn() {
    assertThat(feed(FOUR_BY_FOUR, "judge - --marks 1,2,0").err())
        .contains("--size 4x4")
        .doesNotContain("--column");
    assertThat(feed(FOUR_BY_FOUR, "--size", "4x4", "judge - --marks 1,2,0").out())
        .contains("2,xo..xo..x.......,", "3,..xo..xo........,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "xoxo.ox.x note=\"a b\"",
        "note=\"see xoxo.ox.x here\"",
        "by=\"a c\" x o x o . o x . x note=\"c d\"",
        "\"a \"\" b\" x o x o . o x . x \"c \"\" d\"",
        "size=5\" x o x o . o x . x \"a c\""
      })
  void quotesElsewhereAreHarmless(String row) {
    assertThat(feed(row, "judge -").out()).contains("1,xoxo.ox.x,");
  }
}
