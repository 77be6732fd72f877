package tictactoe.shell.terminal;

import java.time.Duration;
import org.springframework.stereotype.Component;
import tictactoe.command.support.Cancelled;
import tictactoe.engine.SearchMonitor;
import tictactoe.report.Output;

/** Shows that long work is going on, and ends it on Ctrl-C. */
@Component
public final class Progress implements SearchMonitor {
  /** Quick commands finish before the first update, and show nothing. */
  private static final long UPDATE_NANOS = Duration.ofMillis(500).toNanos();

  private final Output output;
  private volatile boolean interrupted;
  private long start;
  private long lastUpdate;

  Progress(Output output) {
    this.output = output;
  }

  /** Called on the terminal's signal thread. */
  void interrupt() {
    interrupted = true;
  }

  public void forgetInterrupt() {
    interrupted = false;
  }

  public void startCommand() {
    restartClock();
    checkCancelled();
  }

  /** The time that a person spent on an answer is not time spent searching. */
  void restartClock() {
    start = System.nanoTime();
    lastUpdate = start;
  }

  @Override
  public void checkCancelled() {
    if (interrupted) {
      interrupted = false;
      throw new Cancelled();
    }
  }

  @Override
  public void searched(long nodes) {
    checkCancelled();
    long now = System.nanoTime();
    if (now - lastUpdate >= UPDATE_NANOS) {
      lastUpdate = now;
      long seconds = Duration.ofNanos(now - start).toSeconds();
      output.showStatus("Searching: " + seconds + " s (Ctrl-C stops)");
    }
  }
}
