package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Prompt;

/** Which game 'resume' brings back, over several evenings. */
class ResumeTest {
  private static final String FIRST_WINS = "moves 1 4 2 5 3";

  /** On 4x4, X then wins at 4. */
  private static final String THREE_EACH = "moves 1 5 2 6 3 7";

  private static final String FOUR_WINS = "X wins: 1-2-3-4";

  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(strings = {"new --size 4x4", "new --size 4x4 --seed 3"})
  void anUnfinishedGameOutlastsFinishedOnesUntilItIsFinished(String start) throws IOException {
    evening(start, THREE_EACH);
    evening(FIRST_WINS);
    evening("9", "undo", FIRST_WINS);

    assertThat(evening("again", "resume", "undo", "8", "4"))
        .containsSubsequence("New game: 3x3", "Resumed: 4x4", FOUR_WINS);

    assertThat(home.resolve("tictactoe").resolve("unfinished")).isEmptyDirectory();
    assertThat(evening("resume")).contains(FOUR_WINS);
  }

  @Test
  void everyGameWaitsAndTheLatestComesFirst() throws IOException {
    evening("new --size 4x4", THREE_EACH);
    evening("moves 1 4 2 5");
    evening("new --size 2x2", "moves 1 2 3");

    assertThat(evening("resume", "3", "resume", "4"))
        .containsSubsequence("X wins: 1-2-3\n", FOUR_WINS);
  }

  @Test
  void aGameThatIsUndoneToItsStartDoesNotWaitAndAResumeThatIsUndoneShortensNone()
      throws IOException {
    evening("new --size 4x4", "1", "5", "2", "6", "3", "7");
    evening("5", "undo");
    evening("resume", "undo", "undo", "undo", "undo", "undo", "undo", "undo");

    assertThat(evening("resume", "4")).contains(FOUR_WINS);
  }

  @Test
  void aResumedGameIsKeptAsFarAsItWasPlayed() throws IOException {
    evening("new --size 4x4", "moves 1 5");
    evening("resume", "moves 2 6 3 7", "new --size 3x3", FIRST_WINS);

    assertThat(evening("resume", "4")).contains(FOUR_WINS);
  }

  @Test
  void aGameThatIsLeftForAnotherOutlastsItsRun() throws IOException {
    evening("new --size 4x4", THREE_EACH, "new --size 3x3", FIRST_WINS);

    assertThat(evening("resume", "4")).contains(FOUR_WINS);
  }

  @Test
  void aGameThatIsFinishedAndLeftDoesNotComeBackUnfinished() throws IOException {
    evening("moves 1 4 2 5");

    assertThat(evening("resume", "3", "again", "resume")).contains("no game to resume");
  }

  @ParameterizedTest
  @ValueSource(strings = {"new", "new --seed 3"})
  void aSecondResumeSwapsBack(String start) throws IOException {
    evening(start, "1", "4");

    try (Prompt prompt = new Prompt(home)) {
      prompt.enter(start, "moves 1 4 2 5");
      assertThat(prompt.enter("resume")).contains(" x | 2 | 3", "left unfinished is kept");
      assertThat(prompt.enter("9", "expect refused resume", "resume", "3"))
          .contains("X wins: 1-2-3");
    }

    assertThat(evening("resume")).contains(" x | 2 | 3", " 7 | 8 | x");
  }

  @Test
  void resumeWithinTheResumedGameTakesNoMoveAway() throws IOException {
    evening("1", "4");

    assertThat(evening("resume", "2", "5", "resume", "3"))
        .contains("X wins: 1-2-3")
        .doesNotContain("is kept");
  }

  @Test
  void aNewGameThatIsUnderWayIsNotDenied() throws IOException {
    assertThat(evening("5", "resume")).contains("on the board").doesNotContain("no game");
  }

  @Test
  void theGreetingInvitesOnlyToAnUnfinishedGame() throws IOException {
    assertThat(evening("moves 1 4 2 5")).doesNotContain("resume");
    assertThat(evening("resume", "3")).contains("go on with your unfinished game (3x3");
    assertThat(evening()).contains("last game is over").doesNotContain("unfinished", "go on");
  }

  @Test
  void aPromptThatIsStillOpenLosesNoGameThatAnotherLeaves() throws IOException {
    try (Prompt open = new Prompt(home)) {
      evening("new --size 4x4", THREE_EACH);
      open.enter(FIRST_WINS);
    }

    assertThat(evening("resume", "4")).contains(FOUR_WINS);
  }

  @Test
  void leavingBringsBackNoGameThatAnotherPromptHasFinished() throws IOException {
    evening("new --size 4x4", THREE_EACH);
    try (Prompt open = new Prompt(home)) {
      open.enter("resume", "new --size 3x3", FIRST_WINS);
      assertThat(evening("resume", "4")).contains(FOUR_WINS);
    }

    assertThat(evening()).doesNotContain("unfinished");
  }

  @Test
  void aFinishedGameThatResumeShowsAgainWaitsOnlyIfItIsPlayedOn() throws IOException {
    evening("moves 1 4 2 5");
    assertThat(evening("resume", "3", "resume", "undo")).containsSubsequence("X wins", "Resumed");
    assertThat(evening("resume")).contains("no game to resume");

    evening("moves 1 4 2 5");
    evening("resume", "3", "resume", "9");
    assertThat(evening("resume", "6")).contains("O wins", "counted already");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-c;set-board;-c;computer-move", "-c;play;-c;set-board;-c;computer-move"})
  void aSingleCommandKeepsNothingThoughAPersonAnswersIt(String call) throws IOException {
    Prompt run = new Prompt(home, 200, call.split(";", 0));
    String answers = (call.contains("play") ? "quit;" : "") + "x;o;.;.;.;.;.;.;.";
    assertThat(run.enter(answers.split(";", 0))).contains("X (computer) plays");

    assertThat(evening()).doesNotContain("resume");
  }

  @Test
  void practiceAfterRetryDoesNotWait() throws IOException {
    evening("new --size 4x4", THREE_EACH);
    evening("moves 1 2 5 9 4 7 6", "retry", "5");

    assertThat(evening("resume", "4")).contains(FOUR_WINS);
  }

  @Test
  void finishingThePracticeDoesNotFinishItsGame() throws IOException {
    evening("new --size 3x4 --in-a-row 3", "moves 5 6 1");
    assertThat(evening("resume", "retry", "moves 6 1 7 2 8")).contains("That was practice");

    assertThat(evening("resume", "moves 2 9")).contains("X wins: 1-5-9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"puzzle", "retry"})
  void resumeFindsAGameThatWasInterrupted(String command) throws IOException {
    assertThat(evening("moves 1 4 2 5", command, "resume", "3")).contains("X wins: 1-2-3");
  }

  @Test
  void aGameIsStoredBeforeItsRunEnds() throws IOException {
    try (Prompt open = new Prompt(home)) {
      open.enter("new --size 4x4", THREE_EACH, "new --size 3x3", FIRST_WINS);

      assertThat(evening("resume", "4")).contains(FOUR_WINS);
    }
  }

  /** All that one run prints. */
  private String evening(String... lines) throws IOException {
    return Prompt.transcript(home, lines);
  }
}
