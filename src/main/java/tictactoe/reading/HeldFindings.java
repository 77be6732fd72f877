package tictactoe.reading;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * What a walk through JSON has found and not yet entered in the log, as its line may prove invalid,
 * or its object have more to say. The oldest go on anyway, so that memory stays flat.
 */
final class HeldFindings {
  private static final int MOST_HELD = 1_000;

  private final Deque<Finding> held = new ArrayDeque<>();
  private long found;
  private long released;

  private record Finding(long line, Runnable enter) {}

  /** Stands for now, in {@link #anyReleasedSince} and {@link #dropSince}. */
  long mark() {
    return found;
  }

  void hold(long line, Runnable enter) {
    held.addLast(new Finding(line, enter));
    found++;
    if (held.size() > MOST_HELD) {
      releaseOldest();
    }
  }

  /** Whether it is too late to change something that was found after the mark. */
  boolean anyReleasedSince(long mark) {
    return released > mark;
  }

  void dropSince(long mark) {
    for (; found > Math.max(mark, released); found--) {
      held.removeLast();
    }
  }

  void dropThoseOn(long line) {
    held.removeIf(finding -> finding.line() == line);
  }

  void releaseAbove(long line) {
    while (!held.isEmpty() && held.getFirst().line() < line) {
      releaseOldest();
    }
  }

  void releaseAll() {
    releaseAbove(Long.MAX_VALUE);
  }

  private void releaseOldest() {
    held.removeFirst().enter().run();
    released = found - held.size();
  }
}
