package tictactoe.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.env.Environment;
import tictactoe.Prompt;
import tictactoe.files.JsonFields;
import tictactoe.report.Output;

/**
 * Two prompts hold 1 4 2 5 and act at once. Every order is forced: the second gets its turn after
 * the first's first look at the game's file, then after its second look, and so on.
 */
class RaceTest {
  @TempDir Path homes;

  @ParameterizedTest
  @CsvSource({
    "7, 8, 1 4 2 5 7;1 4 2 5 8",
    "7, 3, 1 4 2 5 7",
    "7, undo, 1 4 2;1 4 2 5 7",
    "3, 8, 1 4 2 5 8",
    "undo, 8, 1 4 2 5 8"
  })
  void noMoveIsLostWhereverTheOtherComesIn(String first, String second, String games)
      throws IOException {
    int looks = 1;
    while (race(first, second, looks)) {
      assertThat(StoredGames.in(homeOf(looks)))
          .as("after look " + looks)
          .containsExactly(games.split(";", 0));
      looks++;
    }
    assertThat(looks).as("the other came in at all").isGreaterThan(1);
  }

  /** Returns whether the first prompt took that many looks. */
  private boolean race(String first, String second, int looks) throws IOException {
    Path home = homeOf(looks);
    try (Prompt slow =
            new Prompt(home, 200, runner -> runner.withInitializer(RaceTest::useSlowFolder));
        Prompt quick = new Prompt(home)) {
      slow.enter("moves 1 4 2", "5");
      quick.enter("resume");
      SlowFolder folder = slow.bean(SlowFolder.class);
      folder.looksLeft = looks;
      folder.meanwhile = () -> quick.enter(second);
      slow.enter(first);
      boolean cameIn = folder.looksLeft <= 0;
      folder.meanwhile = () -> {};
      return cameIn;
    }
  }

  private static void useSlowFolder(ConfigurableApplicationContext context) {
    ((GenericApplicationContext) context)
        .registerBean(SlowFolder.class, bean -> bean.setPrimary(true));
  }

  private Path homeOf(int looks) {
    return homes.resolve("after-" + looks);
  }

  /** The real folder, with a pause after a look. Under the lock, no other prompt could come in. */
  static class SlowFolder extends StateFolder {
    volatile int looksLeft;
    volatile Runnable meanwhile = () -> {};
    private boolean locked;

    SlowFolder(Environment environment, Output output) {
      super(environment, output);
    }

    @Override
    synchronized <T> Optional<T> read(String name, Function<JsonFields, T> parse) {
      Optional<T> content = super.read(name, parse);
      if (!locked && name.startsWith("unfinished/") && --looksLeft == 0) {
        meanwhile.run();
      }
      return content;
    }

    @Override
    synchronized boolean inTurn(BooleanSupplier writes) {
      locked = true;
      boolean written = super.inTurn(writes);
      locked = false;
      return written;
    }
  }
}
