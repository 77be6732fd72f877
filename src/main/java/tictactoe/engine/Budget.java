package tictactoe.engine;

import java.time.Duration;
import tictactoe.search.Allowance;

/** How much searching one request may do, and how much it has done. */
public final class Budget {
  /**
   * Nodes between looks at the clock: a few milliseconds. Any 3x3 request is done in fewer, so no
   * time limit is too short for it.
   */
  private static final int POLL_INTERVAL = 2048;

  private final long maxNodes;
  private final long maxNanos;
  private final SearchMonitor monitor;
  private final long start = System.nanoTime();
  private long nodes;
  private boolean outOfTime;

  private Budget(long maxNodes, long maxNanos, SearchMonitor monitor) {
    this.maxNodes = maxNodes;
    this.maxNanos = maxNanos;
    this.monitor = monitor;
  }

  /** A budget whose clock starts now. */
  public static Budget ofTime(Duration time, SearchMonitor monitor) {
    return new Budget(Long.MAX_VALUE, time.toNanos(), monitor);
  }

  /** A budget that ends at the same point on every machine. */
  public static Budget ofNodes(long nodes, SearchMonitor monitor) {
    return new Budget(nodes, Long.MAX_VALUE, monitor);
  }

  public long nodes() {
    return nodes;
  }

  boolean isSpent() {
    return outOfTime || nodes >= maxNodes;
  }

  /** At most so many more of this budget's nodes. */
  Allowance slice(long size) {
    long lastNode = nodes + size;
    return () -> nodes < lastNode && takeNode();
  }

  private boolean takeNode() {
    if (isSpent()) {
      return false;
    }
    if (++nodes % POLL_INTERVAL == 0) {
      outOfTime = System.nanoTime() - start >= maxNanos;
      monitor.searched(nodes);
    }
    return true;
  }
}
