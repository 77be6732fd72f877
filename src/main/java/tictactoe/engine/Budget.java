package tictactoe.engine;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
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
  private final long start;
  private long nodes;
  private volatile boolean stopped;

  private Budget(long maxNodes, long start, long maxNanos, SearchMonitor monitor) {
    this.start = start;
    this.maxNodes = maxNodes;
    this.maxNanos = maxNanos;
    this.monitor = monitor;
  }

  /** A budget whose clock starts now. */
  public static Budget ofTime(Duration time, SearchMonitor monitor) {
    return new Budget(Long.MAX_VALUE, System.nanoTime(), time.toNanos(), monitor);
  }

  /** A budget that ends at the same point on every machine. */
  public static Budget ofNodes(long nodes, SearchMonitor monitor) {
    return new Budget(nodes, System.nanoTime(), Long.MAX_VALUE, monitor);
  }

  public long nodes() {
    return nodes;
  }

  boolean isSpent() {
    return stopped || nodes >= maxNodes;
  }

  /** At most so many more of this budget's nodes. */
  Allowance slice(long size) {
    long lastNode = nodes + size;
    return () -> nodes < lastNode && takeNode();
  }

  /** Does some work within so many nodes, on this budget's clock. */
  <T> T within(long limit, Function<Budget, T> work) {
    Budget part = new Budget(Math.min(limit, maxNodes - nodes), start, maxNanos, monitor);
    T result = work.apply(part);
    chargeFor(List.of(part));
    return result;
  }

  /** A fraction of the nodes spent so far, however late it is. It can still be cancelled. */
  Budget overtime(int divisor) {
    return ofNodes(nodes / divisor, monitor);
  }

  /** Parts that run on this clock and divide the nodes left. Each may go to another thread. */
  List<Budget> split(int parts) {
    long left = maxNodes - nodes;
    return IntStream.range(0, parts)
        .mapToObj(part -> part == parts - 1 ? left / parts + left % parts : left / parts)
        .map(share -> new Budget(share, start, maxNanos, SearchMonitor.NONE))
        .toList();
  }

  void chargeFor(List<Budget> parts) {
    nodes += parts.stream().mapToLong(Budget::nodes).sum();
    poll();
  }

  /** May be called from any thread. */
  void stop() {
    stopped = true;
  }

  /** Looks at the clock, and gives the monitor its chance to cancel. */
  void poll() {
    if (System.nanoTime() - start >= maxNanos) {
      stop();
    }
    monitor.searched(nodes);
  }

  private boolean takeNode() {
    if (isSpent()) {
      return false;
    }
    if (++nodes % POLL_INTERVAL == 0) {
      poll();
    }
    return true;
  }
}
