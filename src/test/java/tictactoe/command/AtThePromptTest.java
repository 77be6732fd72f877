package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Program;
import tictactoe.Prompt;
import tools.jackson.databind.JsonNode;

/** What only a person at the prompt is told. */
class AtThePromptTest {
  @TempDir Path home;

  @Test
  void aDecidedGameIsFollowedByTheScore() throws IOException {
    assertThat(enter("1", "5", "2", "3", "7", "4", "6", "8", "9"))
        .containsSubsequence(
            "dead draw", "Cat game", "Score: X 0, O 0, 1 draw.", "'again'", "O starts");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          moves 1 5 2 3 7 4 6 8                                         | true
          new --players 1;1;2;7;6                                       | true
          set-board ox..x.oox;4;6                                       | false
          new --players 1;moves 1 5 2 3 7 4 6 8                         | false
          moves 1 5 2 3 7 4 6 9;retry 7;moves 6 8                       | false
          moves 1 5 2 3;SAVE;moves 7 4 6 8 9;LOAD;moves 7 4 6 8         | false
          """)
  void onlyADeadDrawThatWillCountIsSaidTo(String lines, boolean counts) throws IOException {
    String file = " \"" + home.resolve("a.json") + '"';
    String said =
        enter(lines.replace("SAVE", "save" + file).replace("LOAD", "load" + file).split(";", 0));

    assertThat(said.substring(said.lastIndexOf("A dead draw")).contains("It counts"))
        .isEqualTo(counts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          5                                       | Took back X 5; 'redo' puts it back.
          new --players 1;1                       | Took back X 1 and O 5; 'redo' puts them back.
          new --computer x --seed 1;1             | Took back O 1 and X
          moves 5 1 9;new;moves 2 4;resume;resume;resume | Took back X 9; 'redo'
          moves 1 4 2 5;3                         | Took back X 3; 'redo'
          moves 1 2;retry;5                       | Took back O 5; 'redo'
          moves 1 5 2 3 7 4 6 8 9                 | X 7, O 4, X 6, O 8 and X 9; 'redo'
          new --size 8x8;moves 1 2 3 4 5 6 7 8 9  | Took back 9 moves, X 1 (a1) to X 9 (a2); 'redo'
          """)
  void undoNamesItsMovesOnOneLine(String lines, String words) throws IOException {
    try (Prompt prompt = new Prompt(home, 80)) {
      prompt.enter(lines.split(";", 0));

      assertThat(prompt.enter("undo"))
          .containsOnlyOnce("'redo'")
          .satisfies(
              said ->
                  assertThat(said.lines().findFirst().orElseThrow())
                      .contains(words)
                      .endsWith("back."));
    }
  }

  @Test
  void undoNamesNoMoveAfterAnEditOrInAPipe() throws IOException {
    assertThat(enter("5", "put o 1", "undo")).doesNotContain("Took back");
    assertThat(Program.feed("5\nundo").out()).doesNotContain("Took back");
  }

  @Test
  void onePlayerIsToldTheLevelAndHowToChangeIt() throws IOException {
    assertThat(enter("play", "1", "easy", "first", "quit"))
        .containsSubsequence("level is hard", "answer easy or medium", "level is easy", "(easy)");
  }

  @Test
  void helpFitsOneScreen() throws IOException {
    try (Prompt prompt = new Prompt(home, 80)) {
      assertThat(prompt.enter("help").lines()).hasSizeLessThanOrEqualTo(23);
      assertThat(prompt.enter("help")).contains("again", "set-board", "version");
      assertThat(prompt.enter("help")).containsSubsequence("Play:", "resume [N]", "Explore:");
    }
  }

  @Test
  void aPuzzleAnswersASlipAndAWin() throws IOException {
    JsonNode moves = Program.ask("puzzle --seed 1", "analyze").get(1).get("moves");
    String slip = moves.get(moves.size() - 1).get("cell").toString();

    assertThat(enter("puzzle --seed 1", slip, "undo", "computer-move", "computer-move"))
        .containsSubsequence("gives the win away. ", "'undo'", "Solved!")
        .doesNotContain("Score", "again");
  }

  @Test
  void aLostPuzzleDoesNotOfferAgain() throws IOException {
    assertThat(enter("puzzle --seed 4", "2", "1", "6", "4"))
        .contains("puzzle is over")
        .doesNotContain("again");
  }

  @Test
  void aSlowWinDoesNotSolveAPuzzleAndLeavingOneIsSaid() throws IOException {
    String puzzle = "puzzle --size 4x4 --in-a-row 3 --seed 3";

    assertThat(enter(puzzle, "11", "6", "7", "undo", "undo", "undo", "undo"))
        .contains("a quicker way")
        .doesNotContain("Solved")
        .containsOnlyOnce("Back to your game.\n 1 | 2 | 3\n");
  }

  @Test
  void aFlagGivenToACommandPointsToNew() throws IOException {
    assertThat(enter("hint --size 5x5")).contains("'new --size");
    assertThat(Program.call("hint --size 5x5").err()).contains("comes before the command");
  }

  @ParameterizedTest
  @ValueSource(ints = {50, 60, 72, 100})
  void textIsBrokenOnceAndKeepsItsIndents(int columns) throws IOException {
    try (Prompt prompt = new Prompt(home, columns)) {
      String text =
          prompt.greeting()
              + prompt.enter("help judge", "help", "moves 1 2 5 3 7 4", "review", "hint", "undo")
              + prompt.enter("analyze x...o...x", "set-board xxxxx....");

      assertThat(text.lines())
          .allMatch(line -> line.length() <= columns)
          .noneMatch(line -> line.matches("[a-z]+,?"));
      String paragraph =
          text.substring(text.indexOf("The boards have"), text.indexOf("\n\nExamples"));
      String[] lines = paragraph.split("\n", -1);
      for (int i = 1; i < lines.length; i++) {
        assertThat(lines[i - 1] + " " + lines[i].split(" ", 2)[0]).hasSizeGreaterThan(columns);
      }
    }
  }

  @Test
  void theWidthIsNotAskedForWithEachMessage() throws IOException {
    Path file = Files.writeString(home.resolve("a.ttt"), "winner\n".repeat(500));

    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.enter("script \"" + file + '"')).hasLineCount(500);
      assertThat(prompt.sizeRequests()).isLessThan(50);
    }
  }

  private String enter(String... lines) throws IOException {
    return Prompt.replies(home, lines);
  }
}
