package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.feed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Program.Run;

class GradeCommandTest {
  private static final String HEADER = "line,board,answer,grade,expected\n";

  @Test
  void aMoveIsTakenInAnyNotation() {
    assertThat(
            feed(
                "xx..o....,3\nxx..o....,c1\nxx..o....,\"(1, 3)\"\nxx..o....,3.0e+00",
                "grade",
                "-",
                "--move",
                "2"))
        .isEqualTo(
            new Run(
                0,
                HEADER,
                "Read column 1, between commas.\nGraded 4 answers: 4 passed, 0 failed.\nAnswered 1 of the 4520 unfinished positions.\n"));
  }

  @Test
  void everyBoardNeedsItsOwnLine(@TempDir Path folder) throws IOException {
    String boards =
        Files.writeString(folder.resolve("b"), "xx..o....\n.........\nx........\n").toString();
    assertThat(feed("3\r\n2 2\r\nb2\r\n\r\n", "grade", boards, "--moves-in", "-").status())
        .isZero();
    Run crashed = feed("\n5", "grade", boards, "--moves-in", "-", "--perfect");
    assertThat(crashed.out())
        .isEqualTo(HEADER + "1,xx..o....,,unanswered,3\n3,x........,,unanswered,5\n");
    assertThat(crashed.status()).isEqualTo(1);
    Run chatty = feed("3\n5\n5\nBye", "grade", boards, "--moves-in", "-");
    assertThat(chatty.err()).contains("stdin:4: 'Bye' is left over");
    assertThat(chatty.status()).isEqualTo(1);
    assertThat(feed("none\nNo winner yet.", "grade", boards, "--winners-in", "-").out())
        .isEqualTo(HEADER + "3,x........,,unanswered,none\n");
  }

  @Test
  void byValueAWinMayBePutOffButNotGivenAway() {
    String answers = "xx.o....o,5\nxx..o....,9\nxx..o....,1";
    assertThat(feed(answers, "grade", "-", "--move", "2", "--value-only").out())
        .isEqualTo(HEADER + "2,xx..o....,9,blunder,3\n3,xx..o....,1,illegal,3\n");
  }

  @Test
  void anAnswerIsReadWholeOrNotAtAll() {
    Run cut = feed("....x....,(2, 2)", "grade", "-", "--move", "2");
    assertThat(cut.out()).isEqualTo(HEADER + "1,....x....,,illegal,1 2 3 4 6 7 8 9\n");
    assertThat(cut.err()).contains("1 answer not understood; the first is '(2'");
    assertThat(feed("xx.oo....,(1, 3)", "grade", "-", "--move", "2,3").status()).isZero();
    assertThat(feed("xxxoo....,x: no wait", "grade", "-", "--winner", "2").err())
        .contains("not understood");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          --move move              ! board,move~None,3~xx.oo....,3 ! stdin:2:
          --move 2                 ! state,move~,3~xx.oo....,3     ! stdin:2:
          --move 2                 ! None,7~xx.oo....,3            ! stdin:1:
          --move 3                 ! 1,None,7~2,xx.oo....,3        ! stdin:1:
          --winner 2               ! None,x~xxxoo....,x            ! stdin:1:
          --move row,col           ! board,row,col~xx.oo....,3,    ! not understood
          --move 2-                ! xx.oo....,3,~xx.oo....,1,3    ! not understood
          --move 2,3               ! xx.oo....,,3                  ! not understood
          --move row,col --format json ! {"board":"xx.oo....","row":3} ! not understood
          --winner 2               ! xxxoo....,X loses             ! not understood
          """)
  void aBadRowNeverPasses(String options, String text, String cause) {
    Run run = feed(text.replace('~', '\n'), "grade - " + options);

    assertThat(run.err()).contains(cause);
    assertThat(run.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          0,1~xx.oo....,3
          Round 3~xx.oo.... 3
          Results,2024~xx.oo....,3
          """)
  void aHeadingWithANumberIsNoBadRow(String text) {
    Run run = feed(text.replace('~', '\n'), "grade - --move 2");

    assertThat(run.err()).contains("Skipped 1 heading", "1 passed, 0 failed");
    assertThat(run.status()).isZero();
  }

  @Test
  void aWinnerMayBeAnnounced() {
    String won = "Player X wins!|X won|Winner: X|The winner is X.";
    String drawn = "It's a tie!|It\u2019s a draw|Cat's game|Winner: draw";
    String rows =
        ("xxxoo....;" + won).replace("|", "\nxxxoo....;")
            + ("|" + drawn).replace("|", "\nxoxxoooxx;");

    assertThat(feed(rows, "grade - --winner 2").err()).contains("8 passed, 0 failed");
  }

  @Test
  void theOtherStarterIsNamedWhereItWouldHelp() {
    assertThat(feed("o........,5\nxx.......,3", "grade - --move 2").err()).contains("--first o");
    assertThat(feed("xx.......", "judge -").err()).doesNotContain("--first");
  }

  @Test
  void aWinnerMayBeASign() {
    String rows = "111220000,1.0\n121122211,0\n100000000,0\n111220000,0";
    assertThat(feed(rows, "grade", "-", "--marks", "1,2,0", "--winner", "2").out())
        .isEqualTo(HEADER + "4,xxxoo....,none,wrong,x\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"o", "o!", "X  wins"})
  void aSignOutranksTheSameLetterAsAWord(String answer) {
    assertThat(feed("oooxxbbbb," + answer, "grade - --marks o,x,b --winner 2").status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,-1,0", "x,o,.", "A,B,0.5"})
  void positionsInOwnSignsAreReadBack(String marks) {
    String table = feed("", "positions --which finished --marks " + marks).out();
    assertThat(
            feed(table, "judge - --marks " + marks)
                .out()
                .lines()
                .skip(1)
                .map(row -> row.split(",", 3)[1]))
        .containsExactlyElementsOf(
            feed("", "positions --which finished --bare").out().lines().toList());
  }

  @Test
  void positionsCanBeThoseOfOneSide() {
    assertThat(feed("", "positions xoxxoo... --turn o --bare").out().lines())
        .containsExactlyInAnyOrder("xoxxoo.x.", "xoxxoo..x");
  }

  @Test
  void theFilesOwnTextNeverReachesTheCsv() {
    Run run =
        feed("xx..o.... =1+2\nxx..o.... 1\nxx..o....\nxx..o.... 0", "grade", "-", "--move", "2");
    assertThat(run.out())
        .isEqualTo(
            HEADER
                + "1,xx..o....,,illegal,3\n2,xx..o....,1,illegal,3\n3,xx..o....,,illegal,3\n4,xx..o....,,illegal,3\n");
    assertThat(run.err()).contains("4 illegal", "--from-zero");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void fromZeroAppliesToAnswersAndOutputInJsonToo() {
    String answers = "{\"m\":[0,2],\"board\":\"xx..o....\"}\n{\"board\":\"xx..o....\",\"m\":8}";
    assertThat(
            feed(answers, "--json", "grade", "-", "--format", "json", "--move", "m", "--from-zero")
                .out()
                .lines()
                .findFirst())
        .get()
        .asString()
        .endsWith("\"line\":2,\"answer\":8,\"grade\":\"missed-block\",\"expected\":[2]}");
  }

  @Test
  void boardsWithNoMoveToMakeAreNamedAndAreNoFailure() {
    String noMove = "xxxoo....,6\nxx.......,3\n";
    Run run = feed(noMove + ".........,1", "grade", "-", "--move", "2");
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("1 finished (line 1)", "1 unreachable (line 2)");
    assertThat(feed(noMove, "grade", "-", "--move", "2").status()).isEqualTo(1);
  }

  @Test
  void theWinnerIsNeverPartOfTheBoard() {
    Run run =
        feed(
            "x,x,x,o,o,b,b,b,b,x\nx,o,x,x,o,o,o,x,x,TIE\nx,x,x,o,o,b,b,b,b,X wins: 1-2-3\nx,x,x,o,o,b,b,b,b,o\nx,x,x,o,o,b,b,b,x",
            "grade",
            "-",
            "--winner",
            "10");
    assertThat(run.out()).isEqualTo(HEADER + "4,xxxoo....,o,wrong,x\n");
    assertThat(run.err()).contains("stdin:5: This row has 9 fields", "3 passed, 1 failed");
  }

  @Test
  void aColumnThatIsNotThereGetsOneMessage() {
    assertThat(feed("xx..o....,3\n".repeat(9), "grade", "-", "--move", "3").err())
        .hasLineCount(2)
        .contains("column '3'");
  }
}
