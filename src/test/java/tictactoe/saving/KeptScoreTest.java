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
    evening(FIRST_WINS, "play --level easy", "1", "first", "quit", FIRST_WINS);

    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.greeting()).contains("Score: X 1, O 0, 0 draws.", "against easy: you 1,");
      assertThat(prompt.enter("score")).contains("3x3, 3 in a row, against easy: you 1,");
      assertThat(prompt.enter("new --size 4x4")).doesNotContain("Score");
      assertThat(prompt.enter("play --level easy --size 3x3", "1", "second"))
          .contains("Score: you 1, the computer 0");
      prompt.enter("quit");
    }
  }

  @Test
  void aGuidedGameCounts() throws IOException {
    evening("play", "2", "1", "4", "2", "5", "3");

    assertThat(evening("score")).contains("X 1, O 0");
  }

  @Test
  void theScoreOfVersion110IsCarriedOverOnceAndFormat1IsWrittenAsItWas() throws IOException {
    Files.copy(FIXTURES.resolve("format-3.json"), folder.resolve("last-game.json"));

    evening("resume", "new --size 4x4 --in-a-row 3 --level easy", "score --reset");
    evening("new --size 4x4 --in-a-row 3 --level easy", "moves 1 5 2 6 3");

    assertThat(folder.resolve("scores.json"))
        .hasSameTextualContentAs(FIXTURES.resolve("scores-1.json"));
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
      assertThat(prompt.enter("undo")).startsWith(" o |").endsWith("O to move.\n");
      assertThat(prompt.enter("undo")).startsWith(" 1 |").contains(" x ");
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
          scores.json    | {"format": 2}                  | use a newer tictactoe
          scores.json    | {"format": 1, "matches": [7]}  | a list of objects
          scores.json    | {"format": 1,                  | cut short
          last-game.json | {"format": 4}                  | use a newer tictactoe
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

  /** All that one run prints. */
  private String evening(String... lines) throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      return prompt.greeting() + prompt.enter(lines);
    }
  }
}
