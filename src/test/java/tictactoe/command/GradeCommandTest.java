package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.feed;

import org.junit.jupiter.api.Test;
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
                "Read column 1, between commas.\nGraded 4 answers: 4 passed, 0 failed.\n"));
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
