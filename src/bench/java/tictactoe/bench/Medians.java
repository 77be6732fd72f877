package tictactoe.bench;

import java.io.IOException;
import java.util.Arrays;

/**
 * Times commands that are to be compared. They take turns, so that a slow spell hits them alike.
 */
final class Medians {
  /** Runs a command, and says how long that took. */
  @FunctionalInterface
  interface Timer<C> {
    double seconds(C command) throws IOException, InterruptedException;
  }

  private Medians() {}

  @SafeVarargs
  static <C> double[] of(int rounds, Timer<C> timer, C... commands)
      throws IOException, InterruptedException {
    // Untimed, as the first launch makes the class-data archive.
    timer.seconds(commands[0]);
    double[][] seconds = new double[commands.length][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < commands.length; i++) {
        seconds[i][round] = timer.seconds(commands[i]);
      }
    }
    return Arrays.stream(seconds)
        .mapToDouble(times -> Arrays.stream(times).sorted().toArray()[rounds / 2])
        .toArray();
  }
}
