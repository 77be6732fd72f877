package tictactoe.game;

import java.util.concurrent.ThreadLocalRandom;

/**
 * What the computer's choices among equal moves depend on.
 *
 * @param chosen whether the user gave it, so that a rematch keeps it
 */
public record Seed(long value, boolean chosen) {
  /** Files and pipes count their seeds up from 0, so a seed this large was drawn at random. */
  private static final int LEAST_RANDOM = 1_000_000;

  public static Seed random() {
    return new Seed(ThreadLocalRandom.current().nextLong(LEAST_RANDOM, 1L << 50), false);
  }

  /** Whether no other game has it. */
  public boolean isUnique() {
    return !chosen && value >= LEAST_RANDOM;
  }
}
