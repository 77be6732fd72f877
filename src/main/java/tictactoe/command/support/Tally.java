package tictactoe.command.support;

import java.util.Optional;
import org.springframework.stereotype.Component;

/** Counts the expectations of a whole run, over all its sessions. */
@Component
public final class Tally {
  private long passed;
  private long failed;

  /** Runs a check, which fails by refusing. {@code expect refused expect turn o} counts once. */
  public void check(Runnable check) {
    long passedBefore = passed;
    long failedBefore = failed;
    try {
      check.run();
      passed = passedBefore + 1;
      failed = failedBefore;
    } catch (RuntimeException failure) {
      passed = passedBefore;
      failed = failedBefore + (failure instanceof Cancelled ? 0 : 1);
      throw failure;
    }
  }

  /** The closing line, if there were any expectations. */
  public Optional<String> summary() {
    return passed + failed == 0
        ? Optional.empty()
        : Optional.of(passed + " passed, " + failed + " failed");
  }
}
