package tictactoe.shell.source;

import java.util.concurrent.ThreadLocalRandom;
import org.springframework.stereotype.Component;
import tictactoe.game.SeedSource;

/** A person gets a different game each time; a file or a pipe always gets the same. */
@Component
record Seeds(SourceStack sources) implements SeedSource {
  private static final long FIXED_SEED = 0;

  @Override
  public long nextSeed() {
    return sources.isTyped() ? ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE) : FIXED_SEED;
  }
}
