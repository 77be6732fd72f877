package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.feed;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Program.Run;

class PlayCommandTest {
  private static final String X_WINS = "2\n1\n4\n2\n5\n3\n";

  @Test
  void aCommandRunsInPlaceOfAMoveAndTheQuestionComesAgain() {
    Run run = feed("play\n2\n1\nundo\nundo\nHINT\nscore\nb2\nq\nexpect board ....x....");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "O's move", "undo", "X's move", "Try ", "X's move", "Score: ", "X's move");
    assertThat(run.err()).startsWith("There is nothing to undo").hasLineCount(2);
  }

  @Test
  void helpAndQuitWorkAtEachQuestion() {
    Run run = feed("play\nhelp\n1\nHELP undo\nquit\nplay\nquit");

    assertThat(run.out())
        .containsSubsequence(
            "Usage: play", "(1/2): 1", "Usage: undo", "second): quit", "Left", "Left");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void xStartsAndWhatIsNotGivenIsKept() {
    assertThat(
            feed("new --size 5x5 --in-a-row 4 --level medium --first o\nplay --size 6x6\n1\n1\nq\nplay --size 3x3 --level easy\n1\n1\nq")
                .out())
        .containsSubsequence(
            "6x6, 5 in a row, you are X against the computer (medium)",
            "3x3, 3 in a row, you are X against the computer (easy)");
  }

  @Test
  void theScoreCarriesOnUntilAnOptionOrAnotherSeat() {
    String commands =
        "play\n"
            + X_WINS
            + "play\n"
            + X_WINS
            + "score\nplay --level hard\n"
            + X_WINS
            + "score\nplay\n1\n1\nq\nscore";

    assertThat(feed(commands).out().lines().filter(line -> line.startsWith("Score")))
        .containsExactly(
            "Score: X 2, O 0, 0 draws.",
            "Score: X 1, O 0, 0 draws.",
            "Score: you 0, the computer 0, 0 draws.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          play --size 8x8              | 8x8, 5 in a row
          play --size 4x4              | 4x4, 4 in a row
          play --size 8x8 --in-a-row 4 | 8x8, 4 in a row
          play --size 6x6              | 6x6, 3 in a row
          play --in-a-row 5            | 6x6, 5 in a row
          play                         | 6x6, 3 in a row
          """)
  void anotherSizeHasItsOwnLine(String play, String rules) {
    assertThat(feed(play + "\n2\nq", "--size", "6x6", "--in-a-row", "3").out())
        .contains("New game: " + rules);
  }

  @ParameterizedTest
  @ValueSource(strings = {"easy;second", "1;EASY;second", "medium;help;easy;2"})
  void aLevelAnswersEitherFirstQuestionAndTheSeatIsStillAskedFor(String answers) {
    Run run = feed("play --level hard\n" + answers.replace(';', '\n') + "\nq");

    assertThat(run.out())
        .contains("you are O against the computer (easy)")
        .doesNotContain("level is");
    assertThat(run.err()).isEmpty();
  }
}
