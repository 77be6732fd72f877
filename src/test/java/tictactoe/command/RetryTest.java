package tictactoe.command;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Program.ask;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Program;
import tictactoe.Prompt;
import tools.jackson.databind.JsonNode;

class RetryTest {
  /** O 2 gives away the draw, which only 5 holds. */
  private static final String O_SLIPS = "moves 1 2 5 9 4 7 6";

  /** Moves 2, 3, 4 and 7 are mistakes, move 5 misses a win, and move 6 a block. */
  private static final String MANY_SLIPS = "moves 1 2 9 3 4 7 8 5";

  /** X wins this board, but O holds out longest with 21 at move 2, and also at move 4. */
  private static final String HASTY = "new --size 6x6 --in-a-row 4;moves 16 1 26 7 21 36 11";

  @TempDir Path home;

  @Test
  void itIsAnEditThatKeepsTheScore() {
    List<JsonNode> replies =
        ask(O_SLIPS, "retry", "undo", "redo", "moves 4 2 5 3", "score", "set-board x........");

    assertThat(replies.get(1)).isEqualTo(replies.get(6));
    assertThat(replies.get(2).get("result").asString()).isEqualTo("x");
    assertThat(replies.get(5)).hasToString("{\"xWins\":1,\"oWins\":0,\"draws\":0}");
  }

  @Test
  void itNamesTheBadMoveAndAPipeHearsNoMore() {
    assertThat(Program.feed(O_SLIPS + "\nreview\nretry\n5").out())
        .contains("O played 2 here, which gave away the draw. Find a better move.\n x | 2 | 3")
        .doesNotContain("'retry'", "holds");
  }

  @Test
  void theComputersMistakesArePassedOver() {
    // X is the computer's side, and gives away the draw at 4 before O gives away the win at 6.
    List<JsonNode> replies =
        ask("new --computer x", "set-board x...o....", "moves 2 3 4 6", "review", "retry");

    assertThat(
            replies
                .get(3)
                .get("moves")
                .valueStream()
                .limit(4)
                .map(it -> it.get("mistake").asBoolean()))
        .containsExactly(false, false, true, true);
    assertThat(replies.get(4).get("board").asString()).isEqualTo("xxoxo....");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          show                                   | retry              | have not moved
          moves 5 1                              | retry              | was no mistake
          new --players 1;5                      | retry              | You made no mistake to
          new --computer x --size 3x4;1          | retry              | lost from the start
          new --size 8x8;moves 28 29 36          | retry --time 0.01  | Time ran out
          """)
  void withNoProvenMistakeItSaysWhyAndChangesNothing(String game, String retry, String why) {
    List<JsonNode> replies = ask(game.replace(';', '\n'), "show", retry, "show");
    int last = replies.size() - 1;

    assertThat(replies.get(last - 1).get("error").asString()).contains("mistake", why);
    assertThat(replies.get(last)).isEqualTo(replies.get(last - 2));
  }

  /** X wins at 4, 5 or 7 in the second game. */
  @ParameterizedTest
  @CsvSource({"moves 1 2, draw, 5", "set-board xo.......;9, win, 457"})
  void eachTryHoldsOrIsToldWhyNot(String game, String stake, String good) throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter(game.split(";", 0));
      assertThat(prompt.enter("review"))
          .endsWith("'retry' to go back to the first mistake, and find a better move.\n");
      for (String cell : "3456789".split("", 0)) {
        String reply = prompt.enter("retry", cell);
        if (good.contains(cell)) {
          assertThat(reply).contains(cell + " holds the " + stake);
        } else {
          assertThat(reply)
              .contains(cell + " gives the " + stake + " away: it", "another go")
              .doesNotContain("holds");
        }
      }
    }
  }

  @Test
  void evenARetryFromTheEmptyBoardDoesNotCount() throws IOException {
    // With three in a row on 3x4, X wins from anywhere but the middle of a short side.
    String game = "new --size 3x4;moves 5 1 12 2 8 3;retry;6;moves 1 7 2 8;score";

    assertThat(enter(game))
        .containsSubsequence("X played 5", "6 (b2) holds the win", "practice")
        .endsWith("X 0, O 1, 0 draws.\n");
    assertThat(ask(game.replace(';', '\n')).get(5).get("xWins").asInt()).isZero();
  }

  @Test
  void itWorksInAGuidedGameAndInAPuzzle() throws IOException {
    assertThat(enter("play;2;1;2;retry;5;quit"))
        .containsSubsequence("O played 2", "5 holds the draw");
    assertThat(enter("puzzle --seed 4;2;retry;1;computer-move"))
        .containsSubsequence("You played 2", "holds the win", "Solved!");
  }

  @Test
  void aSideThatWasLostFromTheStartIsLedToItsHastyDefences() throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.enter(HASTY.split(";", 0)) + prompt.enter("review"))
          .containsSubsequence(
              "No mistakes.",
              "O could have held out longer at moves 2 and 4.",
              "'retry 2' or 'retry 4'");
      assertThat(prompt.enter("retry")).contains("no mistake", "'retry 2'").doesNotContain("|");
      assertThat(prompt.enter("retry 2", "21")).endsWith("'retry 4' to find a longer defence.\n");
      assertThat(prompt.enter("retry next")).contains("No mistake comes", "'retry 4'");
      assertThat(prompt.enter("moves 15 14", "review", "retry 2", "21"))
          .endsWith("in the real game. Play on, or start another.\n");
      assertThat(prompt.enter("retry next")).contains("No mistake comes", "'retry 4'");
      assertThat(prompt.enter("retry 4")).startsWith("O played 7 (a2)");
    }
    assertThat(ask(HASTY.replace(';', '\n'), "review").get(2).findValuesAsString("mistake"))
        .containsOnly("false");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          new --size 3x4;moves 6 1                  | review | from the start
          new --size 3x4;moves 6 1;retry 1;6        | review | from the start
          new --size 3x4;moves 6 1;retry 2;1        | review | before move 2
          new --computer x --seed 3;2;3;retry 4;1   | review | before move 4
          set-board xo..x....;9                     | review | before move 1
          set-board xo..x....;3                     | retry  | before move 1
          new --computer x;set-board xo..x....;9    | retry  | before move 1
          """)
  void onlyAGameFromTheEmptyBoardIsLostFromTheStart(String game, String command, String since)
      throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter(game.split(";", 0));

      assertThat(prompt.enter(command)).contains("was lost " + since).doesNotContain("'again'");
    }
  }

  @Test
  void onlyALongestDefenceIsPraised() throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter(HASTY.split(";", 0));

      assertThat(prompt.enter("retry 4"))
          .contains("not the longest defence")
          .doesNotContain("21 (");
      assertThat(prompt.enter("7"))
          .containsSubsequence("loses sooner than need be: it lets X fork at 21", "another go")
          .doesNotContain("Well done");
      assertThat(prompt.enter("retry", "21"))
          .contains(
              "Well done: 21 (c4) holds out longest.", "X needs 3 moves", "only 2 after 7 (a2)");
    }
  }

  @Test
  void aReviewWithNoMistakeDoesNotOfferIt() throws IOException {
    assertThat(enter("moves 5 1;review")).doesNotContain("retry");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          moves 1 2 9 3 4 7 8 5 | 1 | X played 1 here, which was a good move.
          moves 1 2 9 3 4 7 8 5 | 3 | X played 9 here, which gave away the win. Find
          moves 1 2 9 3 4 7 8 5 | 5 | X played 4 here, which missed a win. Find
          moves 1 2 9 3 4 7 8 5 | 6 | O played 7 here, which was no mistake, as every move loses.
          moves 1 2 5 3         | 4 | O played 3 here, which missed a block. Hold out
          new --size 8x8;28;29  | 2 --time 0.01 | O played 29 here, which was not judged in time.
          """)
  void aNumberGoesBackToAnyMoveAndSaysWhatItWas(String game, String number, String words) {
    assertThat(Program.feed(game.replace(';', '\n') + "\nretry " + number).out()).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          moves 1 2 9                         | 4    | no move of this game; use 1 to 3,
          moves 1 2 9                         | 0    | use 1 to 3,
          moves 1 2                           | soon | use 1 or 2,
          new --players 1;1;2                 | 2    | Move 2 is the computer's; use 1 or 3,
          set-board xxxxxxxxx                 | 1    | have not moved
          moves 1 2 9;retry 2;5               | 4    | or the real game; use 1 to 3,
          moves 1 2 9;retry 2;moves 5 9 3;review | 5 | of the last review or the real game; use 1 to 4,
          moves 1 2;retry 2;moves 5 9 3;review;retry 4;2;review | 3 | use 1, 2 or 4,
          moves 1 2 9;retry 3                 | next | No mistake comes after move 3
          moves 1 5                           | next | was no mistake
          new --size 8x8;28;29;retry 1 --time 0.01 | next | 'retry next --time SECONDS'
          """)
  void aChoiceThatIsNotThereIsRefusedWithTheWayOut(String game, String which, String wayOut) {
    List<JsonNode> replies = ask(game.replace(';', '\n'), "show", "retry " + which, "show");
    int last = replies.size() - 1;

    assertThat(replies.get(last - 1).get("error").asString()).contains(wayOut);
    assertThat(replies.get(last)).isEqualTo(replies.get(last - 2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          review;retry 2;5;retry 3                                  | xo.......
          retry 2;moves 5 9 2;retry 3                               | xo.......
          retry 7;retry 2;retry next                                | xo.......
          retry 2;review;retry 3                                    | xo.......
          retry 2;moves 5 9 3;review;retry 4                        | x...o...x
          retry 2;moves 5 9 3;review;retry 5                        | xoo.....x
          retry 4;moves 5 7 3;review;retry 2                        | x........
          retry 4;moves 5 7 3;review;retry 2;retry 6                | xo..o.x.x
          retry 2;moves 5 9 3;review;undo;retry 4;retry;retry 3     | x...o....
          retry 2;moves 5 9 3;review;retry 4;retry next             | xo.......
          retry 2;moves 5 9 3;review;retry next;retry 3             | xo.......
          retry 7;moves 6 8;review;retry next;retry 8               | xoox..oxx
          retry 7;moves 6 8;review;expect refused retry next;retry 8 | xoox.xo.x
          retry 2;moves 5 9 3;review;undo;undo;retry 7;retry 3      | xo.......
          retry 2;moves 5 9 3;expect refused review;retry 3         | xo.......
          review;new;moves 5 1 9;retry 3                            | o...x....
          """)
  void theNumbersAreThoseOfTheLastReview(String lines, String board) {
    List<JsonNode> replies = ask(MANY_SLIPS, lines.replace(';', '\n'));

    assertThat(replies.get(replies.size() - 1).path("board").asString("")).isEqualTo(board);
  }

  @Test
  void theMoveThatAPuzzleOffersInPracticeIsThatOfThePractice() throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter("puzzle --seed 2 --wins-in 2 --size 4x4 --in-a-row 3");
      prompt.enter("1", "retry");

      assertThat(prompt.enter("4", "12", "6", "10", "11")).contains("Type 'retry 1' to find it");
      assertThat(prompt.enter("retry 1")).startsWith("You played 4 (d1) here");
    }
  }

  @Test
  void nextFollowsTheRealGameWhateverIsPlayedInPractice() {
    List<JsonNode> replies =
        ask(
            MANY_SLIPS,
            "retry",
            "moves 5 9 3",
            "retry",
            "retry next",
            "undo",
            "retry next --time 5");

    assertThat(replies.subList(3, 7))
        .map(reply -> reply.get("board").asString())
        .containsExactly("x...o...x", "xo.......", "x...o...x", "xo.......");
  }

  @Test
  void ifTimeRanOutItOffersTheMoveWhereTheGameTurned() {
    // O lets X make three in a row that is open at both ends, and then five.
    String game = "moves 26 1 27 8 28 57 29 64 30";

    assertThat(ask("new --size 8x8", game, "retry --time 0.5").get(2).get("error").asString())
        .containsPattern("Time ran out.*'retry [246]' to go back");
  }

  @Test
  void thePromptLeadsThroughEveryMistake() throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.enter(MANY_SLIPS, "review")).endsWith("'retry N' for move 2, 3, 4 or 7.\n");
      assertThat(prompt.enter("retry", "5")).endsWith("'retry next' for the next mistake.\n");
      assertThat(prompt.enter("retry next", "6")).doesNotContain("retry next");
      assertThat(prompt.enter("retry", "4")).endsWith("'retry next' for the next mistake.\n");
      assertThat(prompt.enter("retry next", "5")).endsWith("'retry next' for the next mistake.\n");
      assertThat(prompt.enter("retry next", "5"))
          .contains("Well done")
          .doesNotContain("retry next");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          moves 1 2 9 3 4 7 8 5;retry 5;4     | Playing 4 misses a win: another move ends
          moves 1 2 9 3 4 7 8 5;retry 5;5     | Type 'retry next'
          moves 1 2 5 3;retry 4;4             | Playing 4 misses a block: it lets X win at 9.
          moves 1 2 5 3;retry 4;9             | Well done: 9 holds out longest.
          moves 1 2 6 3 7;retry 5;7           | Playing 7 still wins, but there is a quicker way
          moves 1 2 6 3 7;retry 5;4           | Well done: 4 holds the win, and wins soonest.
          moves 1 2 6 3;retry 4;5;9;retry 3;4 | Well done: 4 holds the win.
          new --computer x --seed 1;2;retry;8 | away. X 6 threatens 4; after the block, X forks
          moves 1 2;retry;moves 9 5           | away. But X 5 lets O off; X could have played 3 or 7.
          play;2;1;2;9;retry;5;retry next;4   | Well done: 4 holds the win.
          new --size 4x4;moves 1 5 2 6 3 7;retry;9 | Playing 9 (a3) gives the draw away: it lets X win at 4 (d1).
          """)
  void aTryIsAnsweredAsReviewWouldJudgeIt(String lines, String answer) throws IOException {
    assertThat(enter(lines + ";quit".repeat(lines.startsWith("play") ? 1 : 0))).contains(answer);
  }

  @Test
  void aPuzzleThatIsWonTooSlowlyOffersItsFirstSlowMove() throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter("puzzle --seed 2 --wins-in 2 --size 4x4 --in-a-row 3");

      assertThat(prompt.enter("4", "12", "6", "10", "11")).contains("Type 'retry 1' to find it");
      assertThat(prompt.enter("retry 1", "4"))
          .containsSubsequence("a slow way to win", "there is a quicker way", "another go");
      assertThat(prompt.enter("retry", "computer-move", "computer-move")).contains("Solved!");
    }
  }

  private String enter(String lines) throws IOException {
    return Prompt.replies(home, lines.split(";", 0));
  }
}
