package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Prompt;

/** The numbers of {@code resume --list}. Five games wait, and game N has the one move N. */
class WaitingListTest {
  private static final String ALL = "1;2;3;4;5";

  @TempDir Path home;
  private Prompt prompt;

  @BeforeEach
  void leaveFiveGames() throws IOException {
    prompt = new Prompt(home, 80);
    prompt.enter("5", "new", "4", "new", "3", "new", "2", "new", "1", "new");
  }

  @AfterEach
  void leave() {
    prompt.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --list;--forget 1;--forget 2                       | 3;4;5
          --forget 1;--forget 2                              | 3;4;5
          --forget 1;--forget 1                              | 2;3;4;5
          --forget 1;--list;--forget 1                       | 3;4;5
          --list;!9;!new;--forget 1                          | 2;3;4;5;9
          !9;!new;--forget 1                                 | 1;2;3;4;5
          --forget 6;!9;!new;--forget 1                      | 1;2;3;4;5
          --list;4;!new;--forget 2                           | 1;3;4;5
          --list;1;2;!9                                      | 1;2 9;3;4;5
          --list;3;!9;!new;3;!8                              | 1;2;3 9 8;4;5
          --list;!9;!new;!expect refused resume --list;1;!8  | 1 8;2;3;4;5;9
          --forget 1 3-4                                     | 2;5
          --forget 1,3,4                                     | 2;5
          --forget=4, 1 3,                                   | 2;5
          --forget 1 3 - 4 3 1-1                             | 2;5
          --forget 1;--forget 2-3;--restore                  | 2;3;4;5
          --forget 1;--forget 2-3;--restore;--restore        | 1;2;3;4;5
          --forget 1;--forget 2;--restore;--forget 3;--restore;--restore | 1;2;3;4;5
          --forget 1;--list;--forget 1;--restore;--restore   | 1;2;3;4;5
          --forget 1;--forget 9;--restore;--restore          | 1;2;3;4;5
          --forget 1-2;--restore;--forget 2                  | 1;3;4;5
          --forget 1;!expect refused resume --restore        | 2;3;4;5
          """)
  void aNumberStaysWithItsGame(String lines, String games) throws IOException {
    for (String line : lines.split(";", 0)) {
      // All but those with a "!" are what follows 'resume'.
      prompt.enter(line.startsWith("!") ? line.substring(1) : "resume " + line);
    }
    assertThat(games()).isEqualTo(games);
  }

  @ParameterizedTest
  @ValueSource(strings = {"6", "0", "-1", "two", "1-2", "99999999999999999999"})
  void aWrongNumberBringsNoGameAndIsToldTheRightOnes(String wrong) {
    assertThat(said("resume " + wrong)).contains("use 1 to 5", "'resume --list'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "6",
        "0",
        "1 6",
        "1 -3",
        "3-",
        "4-2",
        "1-2-3",
        "2-999999999",
        "1-99999999999",
        ","
      })
  void aWrongNumberOrRangeForgetsNone(String wrong) throws IOException {
    assertThat(said("resume --forget " + wrong)).contains("use 1 to 5", "'resume --list'");
    assertThat(games()).isEqualTo(ALL);
  }

  @Test
  void aGameThatIsNotAsListedKeepsAllFromBeingForgotten() throws IOException {
    prompt.enter("resume --list", "resume 4");
    Prompt.replies(home, "resume --list", "resume 2", "9", "resume --forget 3");

    assertThat(said("resume --forget 5 1")).contains("Game 1 has been played on", "--list");
    assertThat(said("resume --forget 5 2")).contains("Game 2 waits no more", "--list");
    assertThat(said("resume --forget 3-5")).contains("Game 4 is on the board", "--list");
    assertThat(games()).isEqualTo("1 9;3;4;5");
  }

  @Test
  void aNumberBringsItsGameAsItStandsNow() throws IOException {
    prompt.enter("resume --list");
    Prompt.replies(home, "resume --forget 1", "resume 2", "9");

    assertThat(said("resume 1")).contains("Game 1 waits no more", "'resume --list'");
    assertThat(said("resume 2")).contains("Resumed", "7 | 8 | o");
    assertThat(said("resume 2")).contains("on the board already").doesNotContain("Resumed");
  }

  @Test
  void whatIsForgottenIsShownAndComesBackWithItsTime() throws IOException {
    List<FileTime> times = times();
    String listed = prompt.enter("resume --list");

    assertThat(prompt.enter("resume --forget 2")).contains(" 1 | x | 3", "'resume --restore'");
    assertThat(prompt.enter("resume 2")).contains("waits no more; 'resume --restore'");
    assertThat(prompt.enter("resume --restore", "resume --forget 1 3"))
        .contains(listed.lines().toList().get(2), "'resume --restore'");
    assertThat(prompt.enter("resume --restore")).contains("Restored 2 games");
    assertThat(prompt.enter("resume --restore")).contains("nothing to restore");

    assertThat(prompt.enter("resume --list")).isEqualTo(listed);
    assertThat(times()).isEqualTo(times);
  }

  @Test
  void theWayBackIsOfferedWhileAForgetIsLeft() {
    prompt.enter("resume --forget 1", "resume --forget 2 3");

    assertThat(said("resume 1")).contains("'resume --restore', typed 2 times, brings it back");
    assertThat(said("resume 3")).contains("'resume --restore' brings it back");
    assertThat(said("resume --restore")).contains("Restored 2 games", "Another 'resume --restore'");
    assertThat(said("resume 1")).contains("'resume --restore' brings it back");
    assertThat(said("resume --restore")).contains("Restored the game").doesNotContain("--restore");
  }

  @Test
  void whatIsForgottenIsNeverOfferedAgain() throws IOException {
    assertThat(prompt.enter("resume --forget 1-5", "resume")).contains("no game to resume");
    assertThat(prompt.enter("resume --list")).contains("No game is waiting");
    assertThat(Prompt.transcript(home)).doesNotContain("unfinished");
  }

  @Test
  void theListKnowsOfTheGameOnTheBoard() {
    assertThat(prompt.enter("resume 5", "resume --list")).contains("on the board is not listed");
    assertThat(prompt.enter("resume --forget 1-4", "resume --list"))
        .contains("The only unfinished game is the one on the board.");
  }

  @Test
  void itDoesOneThingAtATime() throws IOException {
    assertThat(prompt.enter("resume 1 --forget 1")).contains("one thing at a time");
    assertThat(prompt.enter("resume --forget 1 --restore")).contains("one thing at a time");
    assertThat(games()).isEqualTo(ALL);
  }

  @Test
  void aLineHasTheTimeTheMatchAndTheMovesThatFit() throws IOException {
    prompt.enter("resume --forget 1-5", "set-board xo.......", "moves 4 7", "new --size 8x8");
    prompt.enter("moves 1 3 5 7 10 12 14 16 17 19 21 23", "new");
    LocalDateTime time = LocalDateTime.of(2026, 1, 15, 19, 30);
    for (Path file : files()) {
      Files.setLastModifiedTime(
          file, FileTime.from(time.atZone(ZoneId.systemDefault()).toInstant()));
    }

    assertThat(prompt.enter("resume --list"))
        .contains(
            "  2026-01-15 19:30  3x3, 3 in a row, two players  set-up + 2 moves: 4 7\n",
            "  2026-01-15 19:30  8x8, 5 in a row, two players  12 moves: 1 3 5 7 10 12 ...\n");
  }

  /** A reply, unwrapped. */
  private String said(String line) {
    return prompt.enter(line).replace('\n', ' ');
  }

  private String games() throws IOException {
    return String.join(";", StoredGames.in(home));
  }

  private List<FileTime> times() throws IOException {
    List<FileTime> times = new ArrayList<>();
    for (Path file : files()) {
      times.add(Files.getLastModifiedTime(file));
    }
    return times;
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(home.resolve("tictactoe/unfinished"))) {
      return files.sorted().toList();
    }
  }
}
