package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.Boards;
import tictactoe.Program;
import tictactoe.Prompt;
import tictactoe.game.Game;
import tictactoe.game.GameState;

/** The shutdown hook, on its own thread, beside a prompt that is writing. */
class ShutdownTest {
  @TempDir Path home;

  @Test
  void aSignalWhileTheScoreIsWrittenLosesNeitherTheMoveNorItsPoint() throws IOException {
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    Program.runner(
            Program.piped(InputStream.nullInputStream(), said, said), "XDG_STATE_HOME=" + home)
        .run(
            context -> {
              GameKeeper keeper = context.getBean(GameKeeper.class);
              keeper.start();
              GameState won =
                  context.getBean(Game.class).moves(Boards.cells(1, 4, 2, 5, 3)).state();
              FutureTask<Boolean> hook = new FutureTask<>(keeper::keep);

              // A change is applied while the lock on the file is held.
              context
                  .getBean(ScoreBook.class)
                  .change(
                      scores -> {
                        runAsFarAsItCan(hook);
                        return scores.adding(won);
                      });

              assertThat(hook.get()).as("all is stored").isTrue();
            });

    assertThat(said.size()).isZero();
    try (Prompt prompt = new Prompt(home)) {
      assertThat(prompt.enter("resume")).contains("X wins: 1-2-3", "Score: X 1, O 0");
    }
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

  private static void runAsFarAsItCan(FutureTask<?> hook) {
    Thread thread = new Thread(hook);
    thread.start();
    while (thread.isAlive() && thread.getState() != Thread.State.BLOCKED) {
      Thread.onSpinWait();
    }
  }
}
