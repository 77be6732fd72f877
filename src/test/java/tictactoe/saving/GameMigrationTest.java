package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.FileSystemUtils;
import tictactoe.Prompt;

/** State folders that the releases really wrote. */
class GameMigrationTest {
  /** It was killed in a game on 3x3, while one on 4x4 waited. So its two files differ. */
  private static final String TWO_GAMES = "kept-by-2.1.0-when-killed";

  private static final String OLD_FILE = "unfinished-game.json";
  private static final Path FIXTURES = Path.of("src/test/resources/saved");

  @TempDir Path home;
  private Path folder;

  @BeforeEach
  void nameTheFolder() {
    folder = home.resolve("tictactoe");
  }

  @Test
  void bothGamesWaitAndTheLastComesFirst() throws IOException {
    install(TWO_GAMES);
    evening();

    assertThat(folder.resolve(OLD_FILE)).doesNotExist();
    finishBothGames();
  }

  @Test
  void aGameThatIsInBothFilesWaitsOnce() throws IOException {
    install("kept-by-2.1.0");

    assertThat(evening("resume", "4")).containsSubsequence("Score: X 1, O 0", "X wins: 1-2-3-4");
    assertThat(games()).isEmpty();
  }

  @Test
  void aLastGameThatWasUndoneShortensNone() throws IOException {
    install("kept-by-2.1.0");
    Path last = folder.resolve("last-game.json");
    Files.writeString(last, Files.readString(last).replace(", 3, 7 ]", " ]"));

    assertThat(evening("resume", "4")).contains("X wins: 1-2-3-4");
    assertThat(games()).isEmpty();
  }

  /** Its writes are a draft of the folder, its rename, the second game, and the removal. */
  @ParameterizedTest
  @ValueSource(strings = {"draft", "first game", "second game"})
  void aMigrationThatIsCutOffIsFinishedByTheNextRun(String lastWrite) throws IOException {
    install(TWO_GAMES);
    evening();
    if (!lastWrite.equals("second game")) {
      Files.delete(gameWith("[ 1, 4, 2, 5 ]"));
    }
    if (lastWrite.equals("draft")) {
      Files.move(folder.resolve("unfinished"), folder.resolve(".tictactoe-1"));
    }
    install(TWO_GAMES);

    finishBothGames();
  }

  @Test
  void twoPromptsThatBothCarryAGameOverWriteItOnce() throws IOException {
    install(TWO_GAMES);
    // This holds up the first until the second has read the old files too.
    Path inTheWay = Files.createFile(folder.resolve("unfinished"));
    try (Prompt one = new Prompt(home);
        Prompt other = new Prompt(home)) {
      Files.delete(inTheWay);
      one.enter("show");
      other.enter("show");
    }

    finishBothGames();
  }

  @Test
  void whatCannotBeCarriedOverYetCanBeResumedAndIsNotOverwritten() throws IOException {
    install(TWO_GAMES);
    Path inTheWay = Files.createFile(folder.resolve("unfinished"));

    assertThat(evening("resume", "resume", "new --size 2x2"))
        .containsOnlyOnce("Cannot save")
        .containsSubsequence("Resumed: 3x3", "Resumed: 4x4");

    Files.delete(inTheWay);
    finishBothGames();
  }

  @Test
  void theUnfinishedGameOfRelease2OutlastsFinishedOnes() throws IOException {
    install("kept-by-2.0.0");

    assertThat(evening("new --size 2x2", "moves 1 2 3")).contains("easy: you 0, the computer 1");
    assertThat(evening("resume", "3")).contains("X wins: 1-2-3", "Score: X 2, O 2, 1 draw");
  }

  @Test
  void theFolderOfRelease22OpensWhole() throws IOException {
    install("kept-by-2.2.0");

    assertThat(evening("resume --list"))
        .contains("Score: X 1, O 0", "  4 moves: 1 4 2 5\n", "  3 moves: 1 4 9\n")
        .contains("against easy  3 moves: 19 1 24\n", "set-up + 2 moves: 4 7\n")
        .containsPattern("4x4, 4 in a row, two players +6 moves: 1 5 2 6 3 7\n");
    for (Path game : games()) {
      assertThat(game)
          .hasSameBinaryContentAs(
              FIXTURES.resolve("kept-by-2.2.0").resolve(folder.relativize(game)));
    }

    String[] playOneOut = ("resume" + ";computer-move".repeat(18)).split(";", 0);
    for (int left = 5; left > 0; left--) {
      assertThat(games()).hasSize(left);
      evening(playOneOut);
    }
    assertThat(games()).isEmpty();
  }

  @Test
  void aDamagedFileIsToldOnceLeftAloneAndCarriedOverWhenItIsMended() throws IOException {
    install(TWO_GAMES);
    Path file = Files.writeString(folder.resolve(OLD_FILE), "{");

    assertThat(evening("resume", "resume")).containsOnlyOnce("cut short");
    assertThat(file).hasContent("{");

    install(TWO_GAMES);
    finishBothGames();
  }

  private void finishBothGames() throws IOException {
    assertThat(evening("resume", "3", "resume", "4"))
        .containsSubsequence("X wins: 1-2-3\n", "Score: X 2, O 0", "X wins: 1-2-3-4");
    assertThat(evening()).doesNotContain("unfinished");
    assertThat(games()).isEmpty();
    assertThat(folder.resolve(OLD_FILE)).doesNotExist();
  }

  /** Both games get the same time, so that it is not what orders them. */
  private void install(String release) throws IOException {
    FileSystemUtils.copyRecursively(FIXTURES.resolve(release), folder);
    for (String name : List.of("last-game.json", OLD_FILE)) {
      if (Files.exists(folder.resolve(name))) {
        Files.setLastModifiedTime(
            folder.resolve(name), FileTime.from(Instant.parse("2026-01-15T12:00:00Z")));
      }
    }
  }

  private Path gameWith(String moves) throws IOException {
    for (Path game : games()) {
      if (Files.readString(game).contains(moves)) {
        return game;
      }
    }
    throw new AssertionError("no game has " + moves);
  }

  private List<Path> games() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("unfinished"))) {
      return files.toList();
    }
  }

  private String evening(String... lines) throws IOException {
    return Prompt.transcript(home, lines);
  }
}
