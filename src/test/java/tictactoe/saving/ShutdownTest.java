package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.FileSystemUtils;
import tictactoe.Prompt;
import tictactoe.command.support.Narrator;
import tictactoe.command.support.Scorekeeper;
import tictactoe.game.Game;
import tictactoe.game.Turn;
import tictactoe.rules.Cell;

/** The shutdown hook, on its own thread, beside a prompt that is writing. */
class ShutdownTest {
  @TempDir Path home;
  @TempDir Path atTheHalt;

  @Test
  void aSignalBetweenTheWinningMoveAndItsPointLosesNeither() throws Exception {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter("moves 1 4 2 5");
      Game game = prompt.bean(Game.class);
      FutureTask<Boolean> hook = hookOf(prompt);

      prompt
          .bean(Narrator.class)
          .tell(
              () -> {
                Turn winning = game.move(new Cell(3));
                runAsFarAsItCan(hook);
                return winning;
              });

      assertThat(hook.get()).isTrue();
    }

    assertThat(Prompt.replies(atTheHalt, "resume")).contains("X wins: 1-2-3", "Score: X 1, O 0");
  }

  @Test
  void aSignalBetweenAnUndoAndItsPointLeavesTheGameWaitingAndUncounted() throws Exception {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter("moves 1 4 2 5", "3");
      FutureTask<Boolean> hook = hookOf(prompt);

      prompt
          .bean(Scorekeeper.class)
          .undoAndUncount(
              () -> {
                prompt.bean(Game.class).undo();
                runAsFarAsItCan(hook);
              });

      assertThat(hook.get()).isTrue();
    }

    assertThat(Prompt.replies(atTheHalt, "score", "resume"))
        .containsSubsequence("Score: X 0, O 0", " x | x | 3");
  }

  /** The win would end the game's wait, and the other move would be stored. */
  @ParameterizedTest
  @ValueSource(ints = {3, 9})
  void aSignalStoresNoMoveThatIsOnlyTried(int cell) throws Exception {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter("moves 1 4 2 5");
      Game game = prompt.bean(Game.class);
      FutureTask<Boolean> hook = hookOf(prompt);

      game.tryOut(
          () -> {
            game.move(new Cell(cell));
            runAsFarAsItCan(hook);
          });

      assertThat(hook.get()).isTrue();
    }

    assertThat(Prompt.replies(atTheHalt, "resume")).contains(" x | x | 3", "X to move");
  }

  /** A kill runs no hook, so the game must be there before the prompt would store it. */
  @Test
  void theGameIsStoredByTheTimeThatItsPointIsTakenBack() throws IOException {
    try (Prompt prompt = new Prompt(home)) {
      prompt.enter("moves 1 4 2 5", "3");
      prompt.bean(Scorekeeper.class).undoAndUncount(prompt.bean(Game.class)::undo);
      FileSystemUtils.copyRecursively(home, atTheHalt);
    }

    assertThat(Prompt.replies(atTheHalt, "resume")).contains(" x | x | 3");
  }

  @Test
  void aTerminalThatASignalHasClosedEndsTheRunQuietly() throws IOException {
    Prompt ended = new Prompt(home);
    ended.enter("5");

    assertThat(ended.closeTerminal()).isEmpty();

    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.enter("resume")).contains(" 4 | x | 6");
    }
  }

  @Test
  void aTerminalThatHangsUpEndsTheRunQuietly() throws IOException {
    assertThat(new Prompt(home).hangUp()).isEmpty();
  }

  /** The JVM halts as soon as the hook returns, so only what is stored by then lasts. */
  private FutureTask<Boolean> hookOf(Prompt prompt) {
    return new FutureTask<>(
        () -> {
          boolean allIsStored = prompt.bean(GameKeeper.class).keep();
          FileSystemUtils.copyRecursively(home, atTheHalt);
          return allIsStored;
        });
  }

  private static void runAsFarAsItCan(FutureTask<?> hook) {
    Thread thread = new Thread(hook);
    thread.start();
    while (thread.isAlive() && thread.getState() != Thread.State.BLOCKED) {
      Thread.onSpinWait();
    }
  }
}
