package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.FileSystemUtils;
import tictactoe.Program;
import tictactoe.Prompt;

class KeptScoreTest {
  private static final String FIRST_WINS = "moves 1 4 2 5 3";
  private static final Path FIXTURES = Path.of("src/test/resources/saved");

  @TempDir Path home;
  private Path folder;

  @BeforeEach
  void makeTheFolder() throws IOException {
    folder = Files.createDirectory(home.resolve("tictactoe"));
  }

  @Test
  void theGreetingAndTheStartOfAGameShowTheScoreOfTheirMatch() throws IOException {
    Path scores = FIXTURES.resolve("kept-by-1.2.0/scores.json");
    Files.copy(scores, folder.resolve("scores.json"));
    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.greeting()).contains("Score: X 3, O 1, 1 draw.", "against easy: you 0,");
      assertThat(prompt.enter("score")).contains("3x3, 3 in a row, against easy: you 0,");
      assertThat(prompt.enter("new --size 4x4")).doesNotContain("Score");
      assertThat(prompt.enter("play --level easy --size 3x3", "1", "second"))
          .contains("Score: you 0, the computer 1");
      prompt.enter("quit");
    }
  }

  @Test
  void aGuidedGameCounts() throws IOException {
    evening("play", "2", "1", "4", "2", "5", "3");

    assertThat(evening("score")).contains("X 1, O 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kept-by-1.1.0 | X 2, O 1, 1 draw | X 3, O 1, 1 draw",
        "kept-by-1.2.0 | X 3, O 1, 1 draw | X 3, O 2, 1 draw",
        "kept-by-2.0.0 | X 1, O 2, 1 draw | X 2, O 2, 1 draw"
      })
  void whatAReleaseKeptOpensWholeAndOnce(String release, String before, String after)
      throws IOException {
    FileSystemUtils.copyRecursively(FIXTURES.resolve(release), folder);
    assertThat(evening()).contains(before);
    assertThat(evening("resume", "3")).containsSubsequence(before, "wins: 1-2-3", after);
    assertThat(evening()).contains(after);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kept-by-1.1.0", "kept-by-1.2.0"})
  void deletingTheScoresBringsNoOldOneBack(String release) throws IOException {
    FileSystemUtils.copyRecursively(FIXTURES.resolve(release), folder);
    evening();
    Files.deleteIfExists(folder.resolve("scores.json"));
    assertThat(evening("score")).contains("Score: X 0, O 0, 0 draws.");
  }

  @Test
  void anOldScoreOutlastsDamagedScores() throws IOException {
    FileSystemUtils.copyRecursively(FIXTURES.resolve("kept-by-1.1.0"), folder);
    Path scores = Files.writeString(folder.resolve("scores.json"), "{");
    evening("new --size 4x4", "5");
    Files.delete(scores);
    assertThat(evening()).contains("X 2, O 1, 1 draw");
  }

  @ParameterizedTest
  @CsvSource({"new, its first result stands", "new --seed 3, this one does not count"})
  void aSavedGameHasOnePointAndARematchAnother(String start, String words) throws IOException {
    String file = " \"" + home.resolve("half.json") + '"';
    evening(start, "moves 1 4 2 5", "save" + file, "3");
    assertThat(evening("load" + file, "moves 9 6")).contains(words + ".\nScore: X 1, O 0");
    assertThat(evening(start, FIRST_WINS)).contains("Score: X 2, O 0");
  }

  @Test
  void aGameInWhichAPersonMovedForTheComputerNeverCounts() throws IOException {
    String file = " \"" + home.resolve("half.json") + '"';
    String why = "moved for the computer.\nScore: you 0, the computer 0";
    assertThat(evening("new --players 1", FIRST_WINS)).contains(why);
    evening("new --players 1", "moves 1 4 9 6", "save" + file);
    assertThat(evening("resume", "5")).contains(why);
    assertThat(evening("load" + file, "5")).contains(why);
  }

  @Test
  void aGameThatIsLeftForAnotherCanBeResumedThenAndLater() throws IOException {
    assertThat(evening("moves 1 4 2 5", "play", "2", "quit", "resume", "again"))
        .contains("left unfinished is kept", "Resumed");
    assertThat(evening("resume", "3")).contains("Score: X 1, O 0");
  }

  @Test
  void againAndPlayGoOnFromTheLastRunUntilThisHasAGame() throws IOException {
    evening("new --level easy --size 4x4", "1");
    assertThat(evening("play", "1", "first", "1", "quit"))
        .contains("4x4, 4 in a row, you are X against the computer (easy)");
    assertThat(evening("again"))
        .contains("4x4, 4 in a row, O first, you are X against the computer (easy)");
    assertThat(evening("5", "again")).contains("3x3, 3 in a row, O first, two players");
  }

  @Test
  void playAloneTakesItsOptionsForTheSizeOfTheLastRun() throws IOException {
    evening("new --size 6x6 --in-a-row 4", "8");
    try (Prompt prompt = new Prompt(home, 200, "play", "--in-a-row", "5")) {
      assertThat(prompt.greeting()).isEmpty();
      assertThat(prompt.enter("2")).contains("6x6, 5 in a row");
    }
  }

  @Test
  void anUnfinishedGameOutlastsAnEveningWithNoMove() throws IOException {
    evening("moves 1 4 2 5");
    evening("play", "2", "quit");
    assertThat(evening("resume", "3")).contains("Score: X 1, O 0");
  }

  @Test
  void theLastGameOfAnOlderReleaseHasHadItsPoint() throws IOException {
    Path last = Files.copy(FIXTURES.resolve("format-3.json"), folder.resolve("last-game.json"));
    Path half =
        Files.writeString(home.resolve("half.json"), Files.readString(last).replace(", 3 ]", " ]"));
    assertThat(evening("load \"" + half + '"', "3"))
        .containsSubsequence("has counted", "\nScore: X 6, O 2");
  }

  @Test
  void anotherGameWithAChosenSeedIsToldTheTrueCause() throws IOException {
    evening("new --seed 7", FIRST_WINS, "new", "moves 1 4");

    assertThat(evening("resume", "moves 9 5 8 6"))
        .contains("A game with this seed that began with these moves (1 4) has counted")
        .doesNotContain("This game has counted")
        .contains("Score: X 1, O 0");
  }

  @Test
  void aChosenSeedOnAnotherBoardIsAnotherGame() throws IOException {
    evening("new --seed 7", FIRST_WINS, "new --seed 7 --size 4x4 --in-a-row 3", "1");
    assertThat(evening("resume", "moves 5 2 6 3"))
        .contains("Score: X 1, O 0")
        .doesNotContain("already");
  }

  @Test
  void anUndoOfAWholeResumeSaysSo() throws IOException {
    evening("1");
    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.enter("resume", "undo")).doesNotContain("took back");
      assertThat(prompt.enter("undo")).contains("took back the whole 'resume'");
    }
  }

  @Test
  void format1IsRead() throws IOException {
    Files.copy(FIXTURES.resolve("scores-1.json"), folder.resolve("scores.json"));

    assertThat(evening("score"))
        .contains("X 6, O 2, 1 draw", "4x4, 3 in a row, against easy: you 1");
  }

  @Test
  void aDamagedLastGameIsCarriedOverWhenItIsMended() throws IOException {
    Path last = Files.writeString(folder.resolve("last-game.json"), "{");
    evening(FIRST_WINS);
    Files.write(last, Files.readAllBytes(FIXTURES.resolve("format-3.json")));

    assertThat(evening("score")).contains("X 7, O 2");
  }

  @Test
  void undoAfterResumeTakesBackOneTurnAtATime() throws IOException {
    evening("new --computer x --seed 1", "1", "computer-move");

    try (Prompt prompt = new Prompt(home)) {
      prompt.enter("resume");
      assertThat(prompt.enter("undo")).contains("back.\n o |").endsWith("O to move.\n");
      assertThat(prompt.enter("undo")).contains("back.\n 1 |", " x ");
      assertThat(prompt.enter("undo")).doesNotContain(" x ");
    }
  }

  @Test
  void aGameCountsOnceHoweverOftenItIsFinished() throws IOException {
    Path undo = Files.writeString(home.resolve("undo.ttt"), "undo");
    evening("moves 1 4 2 5");

    assertThat(
            evening("resume", "3", "resume", "3", "script \"" + undo + '"', "3", "undo", "score"))
        .contains("counted already")
        .endsWith("X 1, O 0, 0 draws.\n");
  }

  @Test
  void undoOfAResumedWinLeavesItCounted() throws IOException {
    evening(FIRST_WINS);

    assertThat(evening("resume", "undo", "redo", "undo", "score")).endsWith("X 1, O 0, 0 draws.\n");
  }

  @Test
  void undoAfterAResetTakesNoOtherGameOut() throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter(FIRST_WINS);
      assertThat(evening("score --reset", FIRST_WINS)).contains("Until now: X 1");

      assertThat(prompt.enter("undo", "score")).contains("X 1, O 0").doesNotContain("no longer");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          scores.json    | {"format": 3}                  | use a newer tictactoe
          scores.json    | {"format": 1, "matches": [7]}  | a list of objects
          scores.json    | {"format": 1,                  | cut short
          last-game.json | {"format": 5}                  | use a newer tictactoe
          last-game.json | ''                             | it is empty
          """)
  void whatCannotBeReadIsToldOnceAndLeftAlone(String name, String content, String cause)
      throws IOException {
    Path file = Files.writeString(folder.resolve(name), content);

    assertThat(evening(FIRST_WINS, "again", FIRST_WINS))
        .containsOnlyOnce(cause)
        .contains("X 1, O 1");
    assertThat(file).hasContent(content);
  }

  @Test
  void whatCannotBeWrittenIsToldOnceAndWrittenLater() throws IOException {
    Path inTheWay = Files.createDirectory(folder.resolve("lock"));
    Path last = Files.copy(FIXTURES.resolve("format-3.json"), folder.resolve("last-game.json"));

    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.greeting() + prompt.enter(FIRST_WINS, "again"))
          .containsOnlyOnce("Cannot save")
          .contains("X 7, O 2");
      assertThat(last).hasSameTextualContentAs(FIXTURES.resolve("format-3.json"));
      Files.delete(inTheWay);
    }
    assertThat(evening("score")).contains("X 7, O 2");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions")
  void aFolderThatIsDeletedComesBackPrivateAndWithItsScores() throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter(FIRST_WINS);
      FileSystemUtils.deleteRecursively(folder);
      prompt.enter("again");
    }

    assertThat(Files.getPosixFilePermissions(folder))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(evening("score")).contains("X 1, O 0");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A symbolic link needs a privilege there")
  void theFolderMayBeASymbolicLink() throws IOException {
    Path elsewhere = Files.move(folder, home.resolve("dotfiles"));
    Files.createSymbolicLink(folder, elsewhere);

    assertThat(evening(FIRST_WINS)).doesNotContain("Cannot");

    assertThat(elsewhere.resolve("scores.json")).exists();
    assertThat(evening("score")).contains("X 1, O 0");
  }

  @Test
  void aCommandFileAtThePromptHasOnlyItsSeries() throws IOException {
    Path file = Files.writeString(home.resolve("a.ttt"), "score\nscore --reset\n" + FIRST_WINS);
    evening("moves 1 4 2 5 9 6");

    assertThat(evening("script \"" + file + '"', "undo", "score"))
        .containsSubsequence("X 0, O 1", "X 0, O 0", "X 0, O 0", "X wins", "X 0, O 1");
  }

  @Test
  void inAPipeAResetStartsTheSeriesAnew() {
    String commands = "%1$s;again;%1$s;score --reset;undo;score;%1$s;score".formatted(FIRST_WINS);

    assertThat(Program.feed(commands.replace(';', '\n')).out().lines())
        .filteredOn(line -> line.startsWith("Score"))
        .containsExactly(
            "Score: X 0, O 0, 0 draws.", "Score: X 0, O 0, 0 draws.", "Score: X 0, O 1, 0 draws.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"kept-by-1.1.0", "kept-by-1.2.0", "kept-by-2.2.0"})
  void scoreAloneShowsWhatAPromptJustOpenedWould(String release) throws IOException {
    FileSystemUtils.copyRecursively(FIXTURES.resolve(release), folder);
    Program.Run alone = Program.feed(home, "", "score");

    assertThat(alone.out()).isEqualTo(Prompt.replies(home, "score")).doesNotContain("X 0, O 0");
    assertThat(alone.status()).isZero();
  }

  /** The prompt has X's win on 3x3, and O's on 4x4. A tilde is a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          score                            | ''                  | 1 0
          -c;score                         | ''                  | 1 0
          --size;4x4;score                 | ''                  | 0 1
          -c;show;-c;score                 | ''                  | 0 0
          -c;score --reset;-c;score        | ''                  | 0 0
          --keep-going                     | score --reset~score | 0 0
          play                             | 2~score~quit        | 0 0
          """)
  void onlyScoreAloneShowsTheKeptScoreAndNoneChangesIt(String call, String input, String wins)
      throws IOException {
    evening(FIRST_WINS, "new --size 4x4 --first o", "moves 1 5 2 6 3 7 4");
    String kept = Files.readString(folder.resolve("scores.json"));

    assertThat(
            Program.feed(home, input.replace('~', '\n'), ("--json;" + call).split(";", 0)).json())
        .filteredOn(reply -> reply.has("xWins"))
        .map(score -> score.get("xWins") + " " + score.get("oWins"))
        .containsOnly(wins);
    assertThat(folder.resolve("scores.json")).hasContent(kept);
  }

  @Test
  void aResetAloneIsSentToThePrompt() throws IOException {
    evening(FIRST_WINS);
    Program.Run reset = Program.feed(home, "", "score", "--reset");

    assertThat(reset.err()).contains("at the prompt, in a game of the match");
    assertThat(reset.status()).isEqualTo(1);
    assertThat(evening("score")).contains("X 1, O 0");
  }

  /** All that one run prints. */
  private String evening(String... lines) throws IOException {
    return Prompt.transcript(home, lines);
  }
}
