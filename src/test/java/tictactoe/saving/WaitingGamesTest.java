package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Program;
import tictactoe.Prompt;

/** Which games wait, and their files. */
class WaitingGamesTest {
  @TempDir Path home;

  /** The games are given by how many moves they have, from number 1 on. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          moves 1 4 2;new --level easy;5;new --size 4x4;1                  | 1 2 3
          moves 1 4 2 5;set-board xo.......;9;put . 9                      | 1 4
          moves 1 4 2 5;puzzle;computer-move                               | 4
          new --seed 3;moves 5 1;new;moves 5 1                             | 2 2
          set-board xo.......;4;set-board xo.......;4;5                    | 2 1
          new --computer x;new --computer x;computer-move;undo             | ''
          1;4;2;undo                                                       | 2
          moves 1 4 2 5 3;undo;moves 1 4 2 5;3;undo                        | 4
          moves 1 4 2;new;5;new;resume 2;new                               | 3 1
          moves 1 4 2;new;5;new;resume 2;9;undo;undo;undo;undo;undo        | 1 3
          moves 1 4 2 5;new;resume;3;undo;undo;undo;undo;undo;undo         | 4
          moves 1 4;SAVE;new;LOAD;2                                        | 3
          moves 1 4 2;new;resume;undo;undo;undo;redo                       | 3
          moves 1 4 2;new;resume;undo;undo;undo;redo;9                     | 2 3
          moves 1 4 2;new;resume;undo;undo;undo;redo;redo;redo;9           | 4
          1;4;2;new;resume;undo;undo;5;9;undo;undo;undo;redo;redo;redo;new | 3 3
          moves 1 4;SAVE;LOAD;new;LOAD                                     | 2
          moves 1 4 2 5;SAVE;new;LOAD;3                                    | ''
          moves 1 4;SAVE;moves 2 5;new;LOAD;2                              | 3 4
          moves 1 4;SAVE;moves 2 5;LOAD;undo                               | 4
          moves 1 4;SAVE;moves 2 5;LOAD;moves 2 5 3                        | 4
          moves 1 4;SAVE;moves 2 5;LOAD;9;LOAD;moves 2 7 3                 | 3 4
          1;4;2;SAVE;undo;new;LOAD;moves 5 3                               | 2
          moves 1 4 2 5;3;SAVE;undo;new;LOAD                               | 4
          moves 1 4;put x 9;resume --forget 1;undo                         | ''
          moves 1 4;put x 9;resume --forget 1;undo;2                       | 3
          moves 1 4;new;resume;2;puzzle;resume --forget 1;undo;undo;undo   | ''
          1;4;2;put x 9;resume --forget 1;undo;undo;redo                   | ''
          1;new;resume;4;undo;undo;undo;resume --forget 1;redo;redo        | ''
          1;new;resume;4;undo;undo;undo;resume --forget 1;redo;redo;redo   | 2
          moves 1 4;SAVE;moves 2 5;new;LOAD;resume --forget 1;2            | 3
          new --computer x;computer-move;computer-move;new;resume;undo;undo;computer-move | 3 5
          moves 1 4;new;resume;put x 9;resume --forget 1;undo;undo;4       | 2
          moves 1 4;new;expect refused resume --forget 1                   | 2
          """)
  void whatAnEveningLeavesWaiting(String lines, String games) throws IOException {
    String file = " \"" + home.resolve("a.json") + '"';
    evening(lines.replace("SAVE", "save" + file).replace("LOAD", "load" + file).split(";", 0));

    assertThat(waiting()).isEqualTo(games);
  }

  @ParameterizedTest
  @CsvSource({"3;new, ''", "9;put x 3, 5", "undo;5, 1", "new;5;new;moves 1 2, 2 4"})
  void aCommandFileKeepsWhatItDoesToThePersonsGameAndOnlyItsOwnLast(String lines, String games)
      throws IOException {
    Path file = Files.writeString(home.resolve("a.ttt"), lines.replace(';', '\n'));
    evening("moves 1 4 2 5", "script \"" + file + '"');

    assertThat(waiting()).isEqualTo(games);
  }

  @Test
  void aCommandFileThatRedoesMovesKeepsThem() throws IOException {
    Path file = Files.writeString(home.resolve("a.ttt"), "redo\n".repeat(4));
    evening(
        "1", "new", "resume", "4", "2", "undo", "undo", "undo", "undo", "script \"" + file + '"');

    assertThat(waiting()).isEqualTo("3 1");
  }

  @Test
  void loadOffersTheWayToAGameThatGoesOnFromTheSave() throws IOException {
    String file = " \"" + home.resolve("a.json") + '"';
    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.enter("moves 1 4", "save" + file, "load" + file)).doesNotContain("resume");
      assertThat(prompt.enter("moves 2 5", "load" + file)).contains("'resume' brings it back");
      assertThat(prompt.enter("resume")).contains(" o | o | 6");
      assertThat(prompt.enter("new", "9", "load" + file)).contains("'resume --list' shows it");
    }
  }

  @Test
  void theGreetingAndResumeSayIfMoreWait() throws IOException {
    evening("new --size 4x4", "1");
    assertThat(evening("resume", "new --size 5x5", "1")).doesNotContain("--list");

    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.greeting()).containsSubsequence("game (5x5", "'resume --list'");
      assertThat(prompt.enter("resume")).containsSubsequence("Resumed: 5x5", "'resume --list'");
    }
  }

  @Test
  void aGameKeepsItsFileWhichLoadReadsAndAnOpenPromptLeavesAlone() throws IOException {
    evening("moves 1 4");
    Path file = files().get(0);
    FileTime written = Files.getLastModifiedTime(file);

    evening("resume --list", "show");
    assertThat(Files.getLastModifiedTime(file)).isEqualTo(written);

    evening("resume", "2");
    assertThat(files()).containsExactly(file);
    assertThat(Program.call("load", file.toString()).out()).contains(" x | x | 3");
  }

  @Test
  void aDamagedGameIsNamedOnceLeftAloneAndHidesNoOther() throws IOException {
    evening("5");
    Path damaged = files().get(0);
    evening("moves 1 4");
    Files.writeString(damaged, "{");

    assertThat(evening("resume --list", "resume", "resume --list"))
        .containsOnlyOnce(damaged.getFileName().toString())
        .contains("2 moves", " o | 5 | 6");
    assertThat(damaged).hasContent("{");
  }

  @Test
  void aGameWhoseFileIsDamagedAsItIsPlayedGetsAnother() throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter("1");
      Path damaged = Files.writeString(files().get(0), "{");

      assertThat(prompt.enter("4", "2")).containsOnlyOnce("cut short");
      assertThat(damaged).hasContent("{");
    }
    assertThat(waiting()).isEqualTo("3");
  }

  @Test
  void whatCannotBeWrittenIsToldOnceStillWaitsAndIsWrittenOnLeaving() throws IOException {
    Path folder = Files.createDirectory(home.resolve("tictactoe"));
    Path inTheWay = Files.createFile(folder.resolve("unfinished"));

    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.enter("moves 1 4", "new", "5", "resume"))
          .containsOnlyOnce("Cannot save")
          .contains("Resumed");
      Files.delete(inTheWay);
    }
    assertThat(waiting()).isEqualTo("2 1");
  }

  private String waiting() throws IOException {
    return String.join(
        " ",
        evening("resume --list")
            .lines()
            .filter(line -> line.matches("\\d+  .*"))
            .map(line -> line.replaceAll(".* (\\d+) moves?:.*", "$1"))
            .toList());
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(home.resolve("tictactoe/unfinished"))) {
      return files.toList();
    }
  }

  private String evening(String... lines) throws IOException {
    return Prompt.transcript(home, lines);
  }
}
