package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Prompt;
import tictactoe.game.Game;
import tictactoe.rules.Cell;

/** A prompt is left open on a game, and another goes on in it. */
class TwoPromptsTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7                | 1 4 2 5 9 8;1 4 7
          7;3              | 1 4 2 5 9 8;1 4 7 3
          undo             | 1 4 2 5 9 8
          undo;undo;redo   | 1 4 2 5 9 8
          undo;7           | 1 4 2 5 9 8;1 7
          put x 7;undo     | 1 4 2 5 9 8
          moves 2 5 3      | 1 4 2 5 9 8
          moves 2 5 3;undo | 1 4;1 4 2 5 9 8
          resume;7         | 1 4 2 5 9 8 7
          resume;undo      | 1 4 2 5 9
          """)
  void theOpenPromptLeavesTheOthersGameAlone(String lines, String games) throws IOException {
    try (Prompt open = new Prompt(home)) {
      open.enter("1", "4");
      Prompt.replies(home, "resume", "moves 2 5 9 8");
      open.enter(lines.split(";", 0));
    }
    assertThat(StoredGames.in(home)).containsExactly(games.split(";", 0));
  }

  @Test
  void aPromptThatOnlyLeavesAGameBringsBackNoneThatAnotherHasFinished() throws IOException {
    try (Prompt open = new Prompt(home)) {
      open.enter("moves 1 4", "moves 2 5");
      Prompt.replies(home, "resume", "3");

      assertThat(open.enter("undo", "redo", "put x 9", "undo", "new")).doesNotContain("is kept");
    }
    assertThat(StoredGames.in(home)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2, 1 4 2;1 4 9", "2 5, 1 4 2 5;1 4 9", "2 5 3, 1 4 9", "undo, 1 4 9"})
  void aWriteThatComesLateIsComparedAgain(String steps, String games) throws IOException {
    try (Prompt open = new Prompt(home)) {
      open.enter("1", "4");
      Game game = open.bean(Game.class);
      // As within a command file: each step is noticed, but nothing is written yet.
      for (String step : steps.split(" ", 0)) {
        if (step.equals("undo")) {
          game.undo();
        } else {
          game.move(new Cell(Integer.parseInt(step)));
        }
        open.bean(GameKeeper.class).afterCommand();
      }
      Prompt.replies(home, "resume", "9");
    }
    assertThat(StoredGames.in(home)).containsExactly(games.split(";", 0));
  }

  @Test
  void redoingTheOthersMoveDoesNotMakeItOnesOwnToUndo() throws IOException {
    try (Prompt open = new Prompt(home)) {
      open.enter("1", "4", "2", "undo");
      Prompt.replies(home, "resume", "2");
      open.enter("redo", "undo");
    }
    assertThat(StoredGames.in(home)).containsExactly("1 4 2");
  }

  @Test
  void movesThatRedoBringsBackWaitBesideTheOthers() throws IOException {
    Prompt.replies(home, "1");
    try (Prompt open = new Prompt(home)) {
      open.enter("resume", "4", "undo", "undo", "undo");
      Prompt.replies(home, "resume", "5");
      open.enter("redo", "redo", "redo");
    }
    assertThat(StoredGames.in(home)).containsExactly("1 4", "1 5");
  }

  @Test
  void aLockThatCannotBeHadCostsNoGame() throws IOException {
    Files.createDirectories(home.resolve("tictactoe/lock"));
    Prompt.replies(home, "1", "4", "2");

    assertThat(StoredGames.in(home)).containsExactly("1 4 2");
  }
}
